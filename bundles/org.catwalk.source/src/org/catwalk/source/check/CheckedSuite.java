package org.catwalk.source.check;

import java.util.List;
import java.util.stream.Stream;
import org.catwalk.source.junit.TestClass;

/** The two classes of a suite, as they compiled and ran, and what it took to get them there. */
public record CheckedSuite(TestClass behaviour, TestClass findings, List<Remark> remarks) {
  public List<TestClass> classes() {
    return List.of(behaviour, findings);
  }

  /** What the user should know of the suite, in sentences. */
  public List<String> notes() {
    return Stream.concat(behaviour.suite().notes().stream(), remarks.stream().map(Remark::sentence))
        .toList();
  }
}
