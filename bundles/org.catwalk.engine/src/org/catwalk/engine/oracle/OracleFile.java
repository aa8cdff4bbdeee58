package org.catwalk.engine.oracle;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.text.ParseException;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.Request;

/** The file that holds one class's answers. It is never rewritten unless it could be read. */
public record OracleFile(Path path) {
  public static OracleFile of(Request request) {
    return new OracleFile(
        request.oracles().resolve(request.target().replace('$', '.') + ".oracle"));
  }

  /** The entries by their sequences, sorted; none when there is no file. */
  public Map<String, Entry> read() throws CannotRunException {
    try {
      return OracleText.read(decode(Files.readAllBytes(path)));
    } catch (NoSuchFileException e) {
      return new TreeMap<>();
    } catch (IOException e) {
      throw new CannotRunException("Cannot read the oracle " + path + ": " + reason(e) + ".", e);
    } catch (ParseException e) {
      throw new CannotRunException(
          "Cannot use the oracle "
              + path
              + ", line "
              + e.getErrorOffset()
              + ": "
              + e.getMessage()
              + ". The file is unchanged.",
          e);
    }
  }

  /** Applies a change to the entries that the file has now, whoever wrote them, all or nothing. */
  public void update(Consumer<Map<String, Entry>> change) throws CannotRunException {
    try {
      Path real = Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
      if (!Files.isDirectory(real.getParent())) {
        Files.createDirectories(real.getParent());
      }
      Turn turn = Turn.await(beside(real, ".lock"));
      try (turn) {
        Map<String, Entry> entries = read();
        Map<String, Entry> before = new HashMap<>(entries);
        change.accept(entries);
        if (!entries.equals(before)) {
          replace(real, OracleText.write(entries.values()));
        }
      }
    } catch (IOException e) {
      throw new CannotRunException("Cannot write the oracle " + path + ": " + reason(e) + ".", e);
    }
  }

  private static void replace(Path file, String text) throws IOException {
    if (Files.exists(file) && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    Path next = beside(file, ".new");
    try {
      try (FileOutputStream out = new FileOutputStream(next.toFile())) {
        out.write(text.getBytes(StandardCharsets.UTF_8));
        out.getFD().sync();
      }
      Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(next);
    }
  }

  private static Path beside(Path file, String suffix) {
    return file.resolveSibling("." + file.getFileName() + suffix);
  }

  private static String decode(byte[] bytes) throws ParseException {
    CharBuffer text = CharBuffer.allocate(bytes.length);
    if (StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), text, true).isError()) {
      throw new ParseException("the text is not UTF-8", (int) (text.flip() + ".").lines().count());
    }
    return text.flip().toString();
  }

  private static String reason(IOException problem) {
    if (problem instanceof AccessDeniedException) {
      return "permission denied";
    }
    return problem instanceof FileSystemException failure && failure.getReason() != null
        ? failure.getReason()
        : String.valueOf(problem.getMessage());
  }
}
