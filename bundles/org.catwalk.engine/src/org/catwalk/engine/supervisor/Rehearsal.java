package org.catwalk.engine.supervisor;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.catwalk.engine.Jvm;
import org.catwalk.engine.Monitor;
import org.catwalk.engine.launch.WorkerProcess;
import org.catwalk.engine.results.Mishap;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.wire.Channel;
import org.catwalk.engine.wire.Message;

/** A guarded JVM in which compiled tests are tried. A test that hangs costs it its life. */
public final class Rehearsal implements AutoCloseable {
  /** The name of the method, if a class has one, that runs before each of its tests. */
  public static final String SET_UP = "resetStaticState";

  private static final int POLL_MILLIS = 20;

  /** On top of the call timeout, for loading classes on a busy machine. */
  private static final long GRACE_MILLIS = 3_000;

  private final WorkerProcess worker;
  private final Channel channel;
  private final Inbox inbox;
  private final long patienceMillis;
  private int folders;

  /** A method of a JUnit class. */
  public record Test(String className, String method, boolean mustFail) {}

  /** Returns without waiting for the JVM to start. */
  public Rehearsal(Jvm jvm, Settings settings) throws IOException {
    worker = WorkerProcess.start(Supervisor.quick(jvm), settings.get(Settings.HEAP));
    channel = new Channel(worker.events(), worker.commands());
    inbox = new Inbox(channel);
    inbox.start();
    patienceMillis = Math.min(settings.get(Settings.CALL_TIMEOUT), Integer.MAX_VALUE);
  }

  /** The JAR or folder from which this JVM has a class. */
  public static Path origin(Class<?> type) {
    return WorkerProcess.origin(type);
  }

  /** An empty folder that goes when the JVM does, even if this process is killed. */
  public Path newFolder() throws IOException {
    return Files.createDirectory(worker.folder().resolve("tests" + folders++));
  }

  /**
   * At most one mishap for each test. After one that ends the JVM, no more are tried.
   *
   * @param junit where JUnit's classes are, for those that the class path lacks
   */
  public List<Mishap> run(List<Path> classPath, List<Path> junit, List<Test> tests, Monitor monitor)
      throws IOException, InterruptedException {
    List<Mishap> mishaps = new ArrayList<>();
    Test running = null;
    String fate = "it does not end";
    try {
      channel.send(new Message.Rehearse(texts(classPath), texts(junit), tests, patienceMillis));
      for (long idle = 0; running == null || idle < patienceMillis + GRACE_MILLIS; ) {
        Message message = inbox.poll(POLL_MILLIS);
        idle = message == null ? idle + POLL_MILLIS : 0;
        if (message instanceof Message.Trying trying) {
          running = tests.get(trying.test());
        } else if (message instanceof Message.Tripped tripped) {
          mishaps.add(tripped.mishap());
        } else if (message instanceof Message.Rehearsed) {
          return mishaps;
        } else if (message instanceof Message.Refusal refusal) {
          running = null;
          throw new IOException(refusal.reason());
        }
        if (monitor.isCancelled()) {
          close();
          return List.of();
        }
      }
    } catch (EOFException died) {
      if (running == null) {
        throw new IOException("their JVM ended unexpectedly (" + worker.lastWords() + ")", died);
      }
      fate = "it ends its JVM";
    }
    close();
    Test last = running;
    mishaps.removeIf(
        mishap -> mishap.className().equals(last.className) && mishap.method().equals(last.method));
    mishaps.add(new Mishap(last.className, last.method, Mishap.Kind.MISCONDUCT, 0, fate));
    return mishaps;
  }

  private static List<String> texts(List<Path> entries) {
    return entries.stream().map(entry -> entry.toAbsolutePath().normalize().toString()).toList();
  }

  public boolean isAlive() {
    return worker.isAlive();
  }

  @Override
  public void close() {
    worker.close();
  }
}
