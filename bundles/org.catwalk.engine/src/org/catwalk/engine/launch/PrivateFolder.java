package org.catwalk.engine.launch;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** As Files.createTempDirectory, without the SecureRandom that takes so long to start. */
final class PrivateFolder {
  private PrivateFolder() {}

  static Path create(Path parent) throws IOException {
    boolean posix = parent.getFileSystem().supportedFileAttributeViews().contains("posix");
    while (true) {
      Path folder = parent.resolve("catwalk-" + Long.toUnsignedString(System.nanoTime(), 36));
      try {
        return posix
            ? Files.createDirectory(
                folder,
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
            : Files.createDirectory(folder);
      } catch (FileAlreadyExistsException taken) {
        // The next reading of the clock gives another name.
      }
    }
  }
}
