package org.catwalk.engine.channel;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Deletes temporary folders as far as it can. It never follows a link. */
public final class Folders {
  private Folders() {}

  public static void delete(Path path) {
    empty(path);
    path.toFile().delete();
  }

  public static void empty(Path path) {
    if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    // The user's code may have taken these rights away.
    File folder = path.toFile();
    folder.setReadable(true);
    folder.setWritable(true);
    folder.setExecutable(true);
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
      for (Path entry : entries) {
        delete(entry);
      }
    } catch (IOException | DirectoryIteratorException gone) {
      // The other process deletes the same folder, and what is left is only litter.
    }
  }
}
