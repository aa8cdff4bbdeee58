package org.catwalk.source.junit;

import java.util.ArrayList;
import java.util.List;
import org.catwalk.engine.results.Suite;
import org.catwalk.engine.results.Words;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Step;
import org.catwalk.engine.testcase.TestCase;
import org.catwalk.source.syntax.Imports;
import org.catwalk.source.syntax.Types;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.Expression;

/** Sets private fields that a container would fill. Without reflection, only Mockito can. */
final class Injections {
  static final String HELPER = "Injector";

  private Injections() {}

  /** Without the tests that set such a field in a way that the dialect cannot, and with a note. */
  static Suite writable(Suite suite, Dialect dialect) {
    List<TestCase> tests =
        suite.tests().stream().filter(test -> isWritable(test, dialect)).toList();
    List<Suite.FindingTest> findings =
        suite.findings().stream().filter(finding -> isWritable(finding.test(), dialect)).toList();
    int lost = suite.tests().size() - tests.size() + suite.findings().size() - findings.size();
    List<String> notes = new ArrayList<>(suite.notes());
    if (lost > 0) {
      notes.add(
          "Left out "
              + Words.count(lost, "test")
              + " that must set a private injected field. "
              + (dialect.hasRecentMockito()
                  ? "Mockito can set only those of an interface."
                  : "That needs Mockito 3.5 or later on the class path.")
              + " A constructor or setter would do too.");
    }
    return new Suite(
        suite.subject(),
        suite.testPackage(),
        suite.classFileVersion(),
        suite.setUp(),
        tests,
        findings,
        suite.stubs(),
        suite.strength(),
        notes);
  }

  private static boolean isWritable(TestCase test, Dialect dialect) {
    return test.steps().stream()
        .map(Step::call)
        .filter(call -> call.member().kind() == Member.Kind.INJECTION)
        .allMatch(
            call ->
                dialect.hasRecentMockito()
                    && call.passed().get(0) instanceof Value.Earlier stub
                    && Stubs.stubbed(test.steps().get(stub.call())).isPresent());
  }

  static Expression inject(Workshop shop, Expression target, Expression stub) {
    return shop.nodes.call(
        shop.nodes.variable(shop.helper(HELPER, HELPER)), "inject", target, stub);
  }

  static BodyDeclaration helper(Workshop shop) {
    Imports imports = shop.nodes.imports();
    BodyDeclaration injector =
        shop.declarations.parsed(
            """
            static final class %1$s {
              @%2$s %4$s target;
              %4$s stub;
              static void inject(%4$s target, %4$s stub) throws %5$s {
                %1$s injector = new %1$s();
                injector.target = target;
                injector.stub = stub;
                %3$s.openMocks(injector).close();
              }
            }
            """
                .formatted(
                    shop.helper(HELPER, HELPER),
                    imports.name(Types.named("org.mockito.InjectMocks")),
                    imports.name(Types.named("org.mockito.MockitoAnnotations")),
                    shop.name(Object.class),
                    shop.name(Exception.class)));
    shop.declarations.document(
        injector,
        "Has Mockito put a stub into the private field of its type, as a container would.");
    return injector;
  }
}
