package org.catwalk.engine.guard;

import java.io.PrintStream;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import org.catwalk.engine.channel.Connection;
import org.catwalk.engine.channel.Folders;
import org.catwalk.engine.worker.Worker;
import org.eclipse.jdt.annotation.Nullable;

/** The worker JVM's agent and main class. */
public final class WorkerMain {
  private static final int FAILED = 70;
  private static final PrintStream CONSOLE = System.err;

  private static boolean hasAgent;

  private WorkerMain() {}

  /** The launcher calls this before {@link #main}; it starts faster than {@code -javaagent}. */
  public static void agentmain(@Nullable String options, Instrumentation instrumentation) {
    Guard.arm(instrumentation);
    hasAgent = true;
  }

  /** The arguments are the supervisor's socket, and the folder that it made for this worker. */
  public static void main(String[] arguments) {
    Path folder = Path.of(arguments[1]);
    try {
      if (!hasAgent) {
        throw new IllegalStateException("CatWalk needs a Java that has the java.instrument module");
      }
      ignoreCtrlC();
      Connection connection = Connection.to(Path.of(arguments[0]));
      Worker.serve(connection.input(), connection.output());
    } catch (Throwable e) {
      report(e);
      end(folder, FAILED);
    }
    end(folder, 0);
  }

  /** Ends the worker over a fault of its own. The supervisor quotes what it prints. */
  static void die(Throwable cause) {
    report(cause);
    Guard.halt(FAILED);
  }

  private static void report(Throwable cause) {
    try {
      cause.printStackTrace(CONSOLE);
    } catch (VirtualMachineError exhausted) {
      Guard.halt(FAILED);
    }
  }

  /** Tidies up first, because a supervisor that was killed cannot. */
  private static void end(Path folder, int status) {
    try {
      Guard.leave();
      Folders.delete(folder);
    } finally {
      Guard.halt(status);
    }
  }

  /** A terminal interrupts the whole process group, but the supervisor wants the results so far. */
  private static void ignoreCtrlC() throws ReflectiveOperationException {
    Class<?> signal = Class.forName("jdk.internal.misc.Signal");
    Class<?> handler = Class.forName("jdk.internal.misc.Signal$Handler");
    Object interrupt = signal.getConstructor(String.class).newInstance("INT");
    try {
      signal
          .getMethod("handle", signal, handler)
          .invoke(null, interrupt, handler.getField("SIG_IGN").get(null));
    } catch (InvocationTargetException reserved) {
      // Under -Xrs the JVM lets nobody handle signals.
    }
  }
}
