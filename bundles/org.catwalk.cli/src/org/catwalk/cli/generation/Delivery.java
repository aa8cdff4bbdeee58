package org.catwalk.cli.generation;

import java.nio.file.Path;
import java.util.List;
import org.catwalk.source.check.CheckedSuite;
import org.catwalk.source.merge.Revision;

/** A checked suite, and what became of the files of its classes. */
public record Delivery(CheckedSuite suite, List<TestFile> files) {
  public static Delivery to(Path root, CheckedSuite suite) {
    return new Delivery(
        suite,
        suite.classes().stream()
            .map(tests -> TestFile.revise(root.resolve(tests.path()), tests))
            .filter(file -> file.revision().action() != Revision.Action.ABSENT)
            .toList());
  }
}
