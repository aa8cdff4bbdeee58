package org.catwalk.engine.launch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Drains what a worker's JVM prints past System.out, and keeps the end of it. The stream ends with
 * the JVM, which tells the rendezvous to stop waiting.
 */
final class Console extends Thread {
  private static final int KEPT = 16 * 1024;
  private static final int LONGEST_COMPLAINT = 300;

  private final InputStream printed;
  private final Rendezvous rendezvous;
  private final StringBuffer tail = new StringBuffer();

  Console(InputStream printed, Rendezvous rendezvous) {
    super("catwalk-worker-console");
    this.printed = printed;
    this.rendezvous = rendezvous;
    setDaemon(true);
  }

  @Override
  public void run() {
    byte[] bytes = new byte[KEPT];
    try (printed) {
      for (int count = printed.read(bytes); count >= 0; count = printed.read(bytes)) {
        tail.append(new String(bytes, 0, count, Charset.defaultCharset()));
        tail.delete(0, Math.max(0, tail.length() - KEPT));
      }
    } catch (IOException killed) {
      // The JDK may close this stream under its reader when the process ends.
    } finally {
      rendezvous.abandon();
    }
  }

  /** The lines that say what went wrong, joined, without what differs from run to run. */
  String complaint() {
    List<String> lines = tail.toString().lines().toList();
    for (String line : lines) {
      Matcher fatal =
          Pattern.compile("# +((?:SIG|EXCEPTION_)\\w+|Internal Error) .*").matcher(line);
      if (fatal.matches()) {
        return "the JVM crashed (" + fatal.group(1) + ")";
      }
    }
    Pattern noise =
        Pattern.compile(
            "\\s+(at |\\.\\.\\. ).*|\\s*|(NOTE: )?Picked up .*|Error: (Could not create|A fatal) .*");
    String complaint =
        lines.stream()
            .filter(noise.asMatchPredicate().negate())
            .limit(3)
            .map(String::strip)
            .collect(Collectors.joining("; "));
    return complaint.substring(0, Math.min(complaint.length(), LONGEST_COMPLAINT));
  }
}
