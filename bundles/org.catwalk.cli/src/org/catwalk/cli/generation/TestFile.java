package org.catwalk.cli.generation;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import org.catwalk.source.junit.TestClass;
import org.catwalk.source.merge.HouseStyle;
import org.catwalk.source.merge.Revision;

/** A test class, and what was done to its file. */
public record TestFile(Path path, TestClass tests, Revision revision) {
  static TestFile revise(Path path, TestClass tests) {
    try {
      byte[] old = Files.exists(path) ? Files.readAllBytes(path) : null;
      Charset charset =
          old == null || isUtf8(old) ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1;
      Revision revision =
          Revision.of(tests, old == null ? null : new String(old, charset), HouseStyle.PLAIN);
      if (revision.changes() && old != null && !Files.isWritable(path)) {
        return new TestFile(path, tests, Revision.refused("it is read-only"));
      } else if (revision.action() == Revision.Action.DELETED) {
        Files.delete(path);
      } else if (revision.changes()) {
        replace(path, charset.newEncoder().encode(CharBuffer.wrap(revision.text())));
      }
      return new TestFile(path, tests, revision);
    } catch (IOException e) {
      String cause =
          e instanceof FileAlreadyExistsException
              ? e.getMessage() + " is no folder"
              : e instanceof AccessDeniedException
                  ? "access to " + e.getMessage() + " is denied"
                  : String.valueOf(e.getMessage());
      return new TestFile(path, tests, Revision.refused(cause));
    }
  }

  /** Any other file is taken byte for byte, which keeps the user's text whatever its encoding. */
  private static boolean isUtf8(byte[] bytes) {
    return Arrays.equals(
        bytes, new String(bytes, StandardCharsets.UTF_8).getBytes(StandardCharsets.UTF_8));
  }

  /** In one step, through any link, and with the old file's permissions. */
  private static void replace(Path path, ByteBuffer bytes) throws IOException {
    Path target = Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
    Path draft =
        target.resolveSibling("." + target.getFileName() + "." + ProcessHandle.current().pid());
    if (!Files.isDirectory(target.getParent())) {
      Files.createDirectories(target.getParent());
    }
    try {
      if (Files.exists(target)) {
        Files.copy(
            target, draft, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
      }
      try (OutputStream out = Files.newOutputStream(draft)) {
        out.write(bytes.array(), 0, bytes.limit());
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
