package org.catwalk.engine.launch;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.catwalk.engine.Jvm;
import org.catwalk.engine.channel.BlockInput;
import org.catwalk.engine.channel.BlockOutput;
import org.catwalk.engine.channel.Connection;
import org.catwalk.engine.channel.Folders;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A worker JVM. It halts when its commands end, which the operating system sees to even when this
 * process is killed. Neither stream is buffered, and both wait until the worker has connected.
 */
public final class WorkerProcess implements AutoCloseable {
  private static final long DYING_SECONDS = 5;

  private final Process process;
  private final Path folder;
  private final Rendezvous rendezvous;
  private final Console console;
  private final @Nullable ClassArchive archive;

  private WorkerProcess(
      Process process, Path folder, Rendezvous rendezvous, @Nullable ClassArchive archive)
      throws IOException {
    this.process = process;
    this.folder = folder;
    this.rendezvous = rendezvous;
    this.archive = archive;
    process.getOutputStream().close();
    console = new Console(process.getInputStream(), rendezvous);
    console.start();
  }

  /** Returns without waiting for the JVM to start. */
  public static WorkerProcess start(Jvm jvm, long heapBytes) throws IOException {
    Path java = JavaCommand.executable(jvm);
    Path folder = PrivateFolder.create(Path.of(System.getProperty("java.io.tmpdir")).toRealPath());
    Rendezvous rendezvous = null;
    try {
      WorkerCode code = new WorkerCode();
      Path jars = WorkerCache.folderFor(code, jvm.home());
      ClassArchive archive = null;
      if (jars == null) {
        jars = folder;
        code.pack(folder);
      } else {
        archive = new ClassArchive(java, jars, folder.resolve("classes"));
      }
      List<String> sharing = archive == null ? List.of() : archive.options();
      Path scratch = Files.createDirectory(folder.resolve("scratch"));
      rendezvous = new Rendezvous(folder);
      rendezvous.start();
      Process process =
          JavaCommand.of(jvm, heapBytes, sharing, jars, scratch, rendezvous.socket()).start();
      return new WorkerProcess(process, folder, rendezvous, archive);
    } catch (IOException e) {
      if (rendezvous != null) {
        rendezvous.close();
      }
      Folders.delete(folder);
      throw e;
    }
  }

  /** The JAR or folder from which this JVM has a class. */
  public static Path origin(Class<?> type) {
    return WorkerCode.sourceOf(type);
  }

  /** It is deleted when the worker ends. The user's code may write only in one folder within. */
  public Path folder() {
    return folder;
  }

  /** What the worker sends. It ends when the worker does. */
  public InputStream events() {
    return new BlockInput() {
      @Override
      protected int readBlock(byte[] bytes, int offset, int length) throws IOException {
        Connection connection = rendezvous.connection();
        return connection == null ? -1 : connection.input().read(bytes, offset, length);
      }
    };
  }

  /** What the worker reads. Writing fails once the worker is dead. */
  public OutputStream commands() {
    return new BlockOutput() {
      @Override
      protected void writeBlock(byte[] bytes, int offset, int length) throws IOException {
        connected().write(bytes, offset, length);
      }

      @Override
      public void close() throws IOException {
        connected().close();
      }
    };
  }

  private OutputStream connected() throws IOException {
    Connection connection = rendezvous.connection();
    if (connection == null) {
      throw new IOException("The worker ended before it connected");
    }
    return connection.output();
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  /** One line on how a worker ended, such as {@code exit status 1: Invalid maximum heap size}. */
  public String lastWords() {
    if (!awaitDeath()) {
      return "still running";
    }
    String complaint = console.complaint();
    return "exit status " + process.exitValue() + (complaint.isEmpty() ? "" : ": " + complaint);
  }

  private boolean awaitDeath() {
    try {
      if (process.waitFor(DYING_SECONDS, TimeUnit.SECONDS)) {
        console.join(TimeUnit.SECONDS.toMillis(1));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return !process.isAlive();
  }

  /** Kills the worker and anything that it started, and deletes its scratch folder. */
  @Override
  public synchronized void close() {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      // Unlike the process's own method, the handle's leaves the console open to be drained.
      process.toHandle().destroyForcibly();
      for (ProcessHandle descendant : descendants) {
        descendant.destroyForcibly();
      }
    }
    awaitDeath();
    try {
      rendezvous.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      ClassArchive wanted = archive;
      if (wanted != null) {
        wanted.makeIfRecorded();
      }
      Folders.delete(folder);
    }
  }
}
