package org.catwalk.cli.report;

import java.io.IOException;
import org.catwalk.cli.generation.Delivery;
import org.catwalk.cli.generation.TestFile;
import org.catwalk.source.junit.TestClass;

/** The page of the text report that says which tests were written. */
record SuitePage(Page page, Delivery delivery) {
  void write() throws IOException {
    TestClass behaviour = delivery.suite().behaviour();
    page.heading("JUnit " + (behaviour.dialect().isJUnit4() ? 4 : 5) + " Tests");
    for (TestFile file : delivery.files()) {
      page.line(1, file.path() + ": " + file.revision().summary(file.tests()));
    }
    for (String note : delivery.suite().notes()) {
      page.line(1, note);
    }
    if (!behaviour.dialect().hasJUnit()) {
      page.line(
          1,
          "To compile them, you need org.junit.jupiter:junit-jupiter, which is not on this class path.");
    }
  }
}
