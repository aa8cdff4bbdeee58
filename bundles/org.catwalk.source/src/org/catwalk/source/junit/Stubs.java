package org.catwalk.source.junit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Step;
import org.catwalk.engine.testcase.TestCase;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.Statement;

/** Writes the stand-ins for collaborators. */
sealed interface Stubs permits Mocks, Fakes {
  Statement declare(Scope scope, TypeName type, String name);

  /** The earlier stubbings are those that the test has made so far. */
  List<Statement> tell(
      Scope scope, TypeName type, Step.Stubbing stubbing, List<Step.Stubbing> earlier);

  List<Statement> verify(Scope scope, TypeName type, TestCase.Interactions interactions);

  /** What follows once each stub of a test has been verified. */
  default List<Statement> conclude(Scope scope, List<TestCase.Interactions> all) {
    return List.of();
  }

  /** The classes that the stubs declared so far need, each by its key as a helper. */
  default Map<String, BodyDeclaration> classes() {
    return Map.of();
  }

  /** The interface that a step's variable stubs, if it does. */
  static Optional<TypeName> stubbed(Step step) {
    List<Value> passed = step.call().passed();
    return step.call().member().kind() == Member.Kind.VARIABLE
            && passed.get(0) instanceof Value.Stub stub
        ? Optional.of(stub.type())
        : Optional.empty();
  }

  /** What the same method of the same stub was last told to give. */
  static List<Value> lastResults(Step.Stubbing stubbing, List<Step.Stubbing> earlier) {
    return earlier.stream()
        .filter(
            other -> other.stub() == stubbing.stub() && other.method().equals(stubbing.method()))
        .map(Step.Stubbing::results)
        .reduce(List.of(), (first, second) -> second);
  }
}
