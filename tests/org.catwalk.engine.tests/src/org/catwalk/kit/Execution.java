package org.catwalk.kit;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A process that has run to its end. */
public record Execution(int status, String out, String err, Duration time) {
  private static final int LONGEST_MINUTES = 10;

  /** The {@code java} of this JVM, with these arguments. */
  public static List<String> java(String... arguments) {
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
    return command;
  }

  public static Execution of(ProcessBuilder command) throws IOException, InterruptedException {

    Path out = Files.createTempFile("out", ".txt");
    Path err = Files.createTempFile("err", ".txt");
    long start = System.nanoTime();
    Process process = command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {

      if (!process.waitFor(LONGEST_MINUTES, TimeUnit.MINUTES)) {
        throw new IOException("Never ended: " + command.command());
      }
      Duration time = Duration.ofNanos(System.nanoTime() - start);
      return new Execution(process.exitValue(), Files.readString(out), Files.readString(err), time);
    } finally {
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }

  public double seconds() {
    return time.toNanos() / 1e9;
  }

  /** The entries of the JSON report on standard output. */
  public List<JsonObject> classes() {
    if (out.isEmpty()) {
      throw new IllegalStateException("No report: " + err.strip());
    }
    return objects(JsonParser.parseString(out).getAsJsonObject(), "classes");
  }

  public static List<JsonObject> objects(JsonObject owner, String name) {
    return owner.getAsJsonArray(name).asList().stream()
        .map(element -> element.getAsJsonObject())
        .toList();
  }
}
