package org.catwalk.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.catwalk.kit.Execution;
import org.catwalk.kit.Subjects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command {@code generate}, as a user in a project's folder runs it. */
class GenerateTest {
  private static final String SHARES =
      """
      package shop;
      public class Shares {
        private int people;
        public void join() { people++; }
        public int each() { return 12 / people; }
      }
      """;
  private static final String GENERATE = "generate shop.Shares -cp module/target/classes";

  @TempDir Path folder;

  @Test
  void itWritesIntoTheClassesOwnProjectAndLaterKeepsWhatTheUserDid() throws Exception {
    Subjects.compile(folder.resolve("module/target/classes"), SHARES);
    Path tests = folder.resolve("module/src/test/java/shop/SharesCatWalkTest.java");
    Path findings = tests.resolveSibling("SharesFindingsTest.java");

    Execution first = Catwalk.run(folder, GENERATE);
    assertEquals(1, first.status(), first::err);
    assertTrue(
        first.out().contains(folder.relativize(findings) + ": created, 1 test\n"), first::out);
    byte[] written = Files.readAllBytes(tests);

    Files.delete(tests);
    JsonObject suite =
        Catwalk.run(folder, GENERATE + " --format json").classes().get(0).getAsJsonObject("suite");
    assertEquals(
        List.of("created", "unchanged"),
        Execution.objects(suite, "files").stream()
            .map(file -> file.get("action").getAsString())
            .toList());
    assertArrayEquals(written, Files.readAllBytes(tests));

    String remark = "    // Gr\u00f6\u00dfe\r\n    void mine() {}\r\n";
    String edited =
        Files.readString(tests).replace("\n", "\r\n").replaceFirst("Test \\{\r\n", "$0" + remark);
    Files.writeString(tests, edited, StandardCharsets.ISO_8859_1);
    Subjects.compile(
        folder.resolve("module/target/classes"), SHARES.replace("12 / people", "12 + people"));
    Execution fixed = Catwalk.run(folder, GENERATE);
    assertEquals(0, fixed.status(), fixed::err);
    String text = Files.readString(tests, StandardCharsets.ISO_8859_1);
    assertTrue(text.contains(remark) && text.contains("assertEquals(13, "), text);
    try (Stream<Path> files = Files.list(tests.getParent())) {
      assertEquals(List.of(tests), files.toList());
    }
    try (Stream<Path> litter = Files.list(folder.resolve("tmp"))) {
      assertEquals(List.of(), litter.toList());
    }
  }

  @Test
  void aForeignFileIsLeftAloneAndFailsTheCommand() throws Exception {
    Subjects.compile(folder.resolve("module/target/classes"), SHARES);
    Path foreign =
        Files.createDirectories(folder.resolve("out/other")).resolve("SharesCatWalkTest.java");
    Files.writeString(foreign, "class SharesCatWalkTest {}");

    Execution run = Catwalk.run(folder, GENERATE + " --output out --test-package other");

    assertEquals(2, run.status());
    assertTrue(
        run.err()
            .startsWith("catwalk: " + folder.relativize(foreign) + " was not written: it lacks"),
        run::err);
    assertEquals("class SharesCatWalkTest {}", Files.readString(foreign));
    assertTrue(
        Files.readString(foreign.resolveSibling("SharesFindingsTest.java"))
            .contains("import shop.Shares;"));
  }

  @Test
  void aBadPackageOrOutputIsRefused() throws Exception {
    Subjects.compile(folder.resolve("module/target/classes"), SHARES);
    Files.writeString(folder.resolve("file"), "");

    assertEquals(
        "catwalk: --test-package must be a name like com.shop.tests, not '../up'.",
        Catwalk.run(folder, GENERATE + " --test-package ../up").err().strip());
    assertEquals(
        "catwalk: --output must name a folder, and file is a file.",
        Catwalk.run(folder, GENERATE + " --output file").err().strip());
  }
}
