package org.catwalk.benchmarks;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.catwalk.benchmarks.subjects.Till;
import org.catwalk.kit.Execution;

/** Faults that no series of inputs would meet. The subject's comments say what to expect. */
final class Faults {
  private static final Pattern MARK = Pattern.compile("// Fault: (\\d) statements, with (.*)");

  private Faults() {}

  static void run(Bench bench) throws IOException, InterruptedException {
    bench.heading(
        "Faults that need an exact value",
        "found by default, with the shortest sequence and the line");
    Execution run = bench.explore(Till.class);
    if (!bench.reported("Till", run)) {
      return;
    }
    List<JsonObject> findings = Execution.objects(run.classes().get(0), "findings");
    List<String> lines =
        Files.readAllLines(
            bench.module().resolve("src/" + Till.class.getName().replace('.', '/') + ".java"));
    for (int i = 0; i < lines.size(); i++) {
      Matcher mark = MARK.matcher(lines.get(i));
      if (mark.find()) {
        int line = i + 1;
        List<String> sequence =
            findings.stream()
                .filter(finding -> finding.get("line").getAsInt() == line)
                .limit(1)
                .flatMap(finding -> finding.getAsJsonArray("sequence").asList().stream())
                .map(JsonElement::getAsString)
                .toList();
        String text = sequence.isEmpty() ? "not found" : String.join(" ", sequence);
        boolean met =
            sequence.size() == Integer.parseInt(mark.group(1))
                && text.replace("_", "").contains(mark.group(2));
        bench.figure(mark.group(2), met, "line %d: %s", line, text);
      }
    }
  }
}
