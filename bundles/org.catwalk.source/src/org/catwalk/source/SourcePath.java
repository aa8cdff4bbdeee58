package org.catwalk.source;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.List;
import java.util.Optional;

/** Source roots, as folders or archives. */
record SourcePath(List<Path> roots) {
  /** The text of a file, given relative to a root, in the first root that has it. */
  Optional<String> read(String file) {
    for (Path root : roots) {
      try (FileSystem archive = Files.isDirectory(root) ? null : FileSystems.newFileSystem(root)) {
        Path path = archive == null ? root.resolve(file) : archive.getPath(file);
        if (Files.isRegularFile(path)) {
          return Optional.of(new String(Files.readAllBytes(path), StandardCharsets.UTF_8));
        }
      } catch (IOException | ProviderNotFoundException e) {
        // As for a compiler, a root that cannot be read holds no source.
        continue;
      }
    }
    return Optional.empty();
  }
}
