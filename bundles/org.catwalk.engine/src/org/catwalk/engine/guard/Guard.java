package org.catwalk.engine.guard;

import java.io.ByteArrayInputStream;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.concurrent.CountDownLatch;
import org.catwalk.engine.channel.Folders;
import org.catwalk.engine.hooks.ProcessHooks;
import org.catwalk.engine.hooks.ScratchFolder;
import org.catwalk.engine.hooks.ThreadHooks;
import org.catwalk.engine.hooks.World;

/**
 * Protects the user's machine from accidents in the code under test. It is no sandbox: native code,
 * or code that sets out to get around it, can.
 *
 * <p>The worker's own threads are free until they enter a world. Every other thread is guarded.
 */
public final class Guard {
  private static final CapturedOutput OUTPUT = new CapturedOutput();
  private static final CountDownLatch ARMED = new CountDownLatch(1);

  private Guard() {}

  /** Takes over the standard streams now, and patches the JDK on another thread. */
  static void arm(Instrumentation instrumentation) {
    ThreadHooks.leave();
    System.setOut(OUTPUT);
    System.setErr(OUTPUT);
    System.setIn(new ByteArrayInputStream(new byte[0]));
    new Thread("catwalk-guard") {
      @Override
      public void run() {
        try {
          new JdkPatcher().install(instrumentation);
          ARMED.countDown();
        } catch (UnmodifiableClassException | RuntimeException | Error e) {
          WorkerMain.die(e);
        }
      }
    }.start();
  }

  /** Returns once the user's code may run. A worker whose guard cannot be armed halts. */
  public static void awaitArmed() {
    try {
      ARMED.await();
    } catch (InterruptedException e) {
      WorkerMain.die(e);
    }
  }

  /** Binds a world to this thread, and to all the threads and pool tasks that it starts. */
  public static void enter(World world) {
    ThreadHooks.enter(world);
  }

  public static void leave() {
    ThreadHooks.leave();
  }

  /** Empties the scratch folder. No world hears of it. */
  public static void wipeScratch() {
    ThreadHooks.unguarded(() -> Folders.empty(ScratchFolder.PATH));
  }

  /** Really halts the JVM, whatever thread asks. */
  public static void halt(int status) {
    ProcessHooks.halt(status);
  }
}
