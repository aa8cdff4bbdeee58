package org.catwalk.engine.launch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.catwalk.engine.Jvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkerProcessTest {
  private static final long HEAP = 64L << 20;

  @Test
  void aBadArgumentIsTheWorkersLastWords() throws IOException {
    try (WorkerProcess worker = WorkerProcess.start(with("-XX:+NoSuchOption"), HEAP)) {
      assertEquals(-1, worker.events().read());
      assertEquals("exit status 1: Unrecognized VM option 'NoSuchOption'", worker.lastWords());
      assertThrows(IOException.class, () -> worker.commands().write(1));
    }
  }

  @Test
  void theEndOfItsCommandsEndsTheWorker() throws IOException {
    try (WorkerProcess worker = WorkerProcess.start(with("-XX:+UseSerialGC"), HEAP)) {
      worker.commands().close();
      worker.events().readAllBytes();
      assertEquals("exit status 0", worker.lastWords());
    }
  }

  @Test
  void closingKillsTheWorkerAndDeletesItsFolder() throws IOException {
    String mark = "-Dmark=" + UUID.randomUUID();
    WorkerProcess worker = WorkerProcess.start(with(mark), HEAP);
    Path folder;
    try (worker) {
      // Even an empty write waits until the worker has connected.
      worker.commands().write(new byte[0]);
      folder = folderOfChildWith(mark);
      assertTrue(Files.isDirectory(folder.resolve("scratch")));
    }
    assertFalse(worker.isAlive());
    assertFalse(Files.exists(folder));
    assertEquals(-1, worker.events().read());
  }

  @Test
  void aFolderWithoutJavaIsNamed(@TempDir Path empty) {
    Exception e =
        assertThrows(
            IOException.class, () -> WorkerProcess.start(new Jvm(empty, List.of(), null), HEAP));
    assertEquals("There is no Java in " + empty, e.getMessage());
  }

  private static Path folderOfChildWith(String mark) {
    List<String> arguments =
        ProcessHandle.current()
            .children()
            .map(child -> List.of(child.info().arguments().orElse(new String[0])))
            .filter(words -> words.contains(mark))
            .findFirst()
            .orElseThrow();
    return Path.of(arguments.get(arguments.size() - 1));
  }

  private static Jvm with(String argument) {
    return new Jvm(Jvm.current().home(), List.of(argument), null);
  }
}
