package org.catwalk.source.junit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Expectation;
import org.catwalk.engine.testcase.Step;
import org.catwalk.engine.testcase.TestCase;
import org.catwalk.source.syntax.Listing;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.Statement;

/** Writes the statements of one test. */
final class TestBody {
  private final Workshop shop;
  private final Stubs stubs;
  private final Draft draft;
  private final int index;
  private final List<Step> steps;
  private final BitSet kept = new BitSet();
  private final Scope scope;
  private final List<Statement> body = new ArrayList<>();
  private final List<Step.Stubbing> told = new ArrayList<>();

  /** Whether the next statement has a blank line before it. */
  private boolean paragraph;

  /** The index is the draft's among those of its class. */
  TestBody(Workshop shop, Stubs stubs, Draft draft, int index) {
    this.shop = shop;
    this.stubs = stubs;
    this.draft = draft;
    this.index = index;
    steps = draft.test().steps();
    draft.test().interactions().forEach(interactions -> kept.or(Uses.of(interactions)));
    for (int i = steps.size() - 1; i >= 0; i--) {
      if (isWritten(i)) {
        kept.or(Uses.of(steps.get(i)));
      }
    }
    scope = new Scope(shop, draft, kept);
  }

  private boolean isWritten(int position) {
    Step step = steps.get(position);
    boolean idle =
        Endings.isRead(step.call().member()) && step.expectation() == null && !kept.get(position);
    return !idle && !draft.omitted().contains(position);
  }

  MethodDeclaration method(String name) {
    int focus = draft.test().focus();
    for (int i = 0; i < steps.size(); i++) {
      if (isWritten(i)) {
        for (Step.Stubbing stubbing : steps.get(i).stubbings()) {
          add(i, stubs.tell(scope, stubbed(stubbing.stub()), stubbing, told));
          told.add(stubbing);
        }
        boolean first = body.isEmpty();
        paragraph |= i == focus;
        write(i);
        // With nothing to arrange, the gap comes between making an object and looking at it.
        paragraph |= i == focus && first && steps.get(i).expectation() == null;
      }
    }
    for (TestCase.Interactions interactions : draft.test().interactions()) {
      add(steps.size(), stubs.verify(scope, stubbed(interactions.stub()), interactions));
    }
    add(steps.size(), stubs.conclude(scope, draft.test().interactions()));
    return scope.method(name, body);
  }

  private TypeName stubbed(int position) {
    return Stubs.stubbed(steps.get(position)).orElseThrow();
  }

  private void write(int position) {
    Step step = steps.get(position);
    Expectation expectation = step.expectation();
    if (step.call().times() > 1 && expectation == null && !kept.get(position)) {
      repeat(position, step.call().times());
      return;
    }
    // Only the last turn of a loop has a result that the rest of the test can see.
    int turns = step.call().times() - 1;
    repeat(position, turns);
    Call call =
        step.call()
            .with(
                Value.rewrite(
                    step.call().passed(),
                    value ->
                        value instanceof Value.Counter counter
                            ? new Value.Literal(counter.at(turns))
                            : value));
    Endings endings = new Endings(scope);
    if (expectation instanceof Expectation.NotNull && isLookedAt(position)) {
      writeResult(position, call, null);
    } else if (expectation instanceof Expectation.Throws thrown) {
      List<Statement> statements = endings.throwing(call, thrown);
      add(position, statements);
      if (thrown.message() != null && shop.dialect.hasAssertThrows()) {
        Listing.tag(statements.get(1), new Spot.InTest(index, position, true));
      }
    } else if (expectation instanceof Expectation.Avoids avoids) {
      add(position, List.of(endings.avoiding(call, avoids.type())));
    } else if (expectation instanceof Expectation.Completes && !kept.get(position)) {
      add(position, List.of(endings.completing(call)));
    } else {
      writeResult(position, call, expectation);
    }
  }

  private void repeat(int position, int times) {
    if (times > 0) {
      Statement once = shop.statements.of(scope.call(steps.get(position).call()));
      add(position, List.of(shop.statements.repeating(scope.counter(), times, once)));
    }
  }

  /** Whether a later assertion would fail anyway if the step's result were null. */
  private boolean isLookedAt(int position) {
    return steps.subList(position + 1, steps.size()).stream()
        .anyMatch(
            later ->
                (later.expectation() instanceof Expectation.Returns
                        || later.expectation() instanceof Expectation.NotNull)
                    && later.call().member().hasReceiver()
                    && later.call().receiver() == position);
  }

  private void writeResult(int position, Call call, @Nullable Expectation expectation) {
    TypeName type = call.member().typing().result();
    boolean named =
        kept.get(position)
            || draft.spelling() == Draft.Spelling.EXPLICIT
                && call.member().kind() != Member.Kind.VARIABLE
                && expectation != null
                && !type.isVoid()
                && !(expectation instanceof Expectation.Holds);
    if (named) {
      String name = scope.variables.of(position);
      Optional<TypeName> stub = Stubs.stubbed(steps.get(position));
      add(
          position,
          List.of(
              stub.isPresent()
                  ? stubs.declare(scope, stub.get(), name)
                  : shop.statements.declaration(type, name, scope.call(call))));
    }
    Assertions assertions = new Assertions(scope);
    Supplier<Expression> actual =
        () -> named ? scope.value(new Value.Earlier(position)) : scope.call(call);
    Expression assertion = expectation == null ? null : assertions.of(expectation, type, actual);
    if (assertion != null || !named) {
      add(position, List.of(shop.statements.of(assertion == null ? actual.get() : assertion)));
    }
    if (expectation instanceof Expectation.Holds holds) {
      add(position, List.of(shop.statements.of(assertions.holds(holds))));
    }
  }

  private void add(int position, List<Statement> statements) {
    for (Statement statement : statements) {
      Listing.tag(statement, new Spot.InTest(index, position, false));
      if (paragraph) {
        Listing.beginParagraph(statement);
      }
      paragraph = false;
      body.add(statement);
    }
  }
}
