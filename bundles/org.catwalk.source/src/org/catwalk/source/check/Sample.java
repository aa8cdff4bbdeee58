package org.catwalk.source.check;

import java.util.List;
import org.catwalk.engine.results.Suite;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Typing;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Expectation;
import org.catwalk.engine.testcase.Step;
import org.catwalk.engine.testcase.TestCase;

/** A suite that needs nothing but the JDK. Checking it gets the compiler and the JVM going. */
final class Sample {
  private static final int JAVA_8 = 52;
  private static final TypeName TEXT = TypeName.of(String.class);

  static final Suite SUITE =
      new Suite(
          TEXT,
          "sample",
          JAVA_8,
          List.of(),
          List.of(
              test(0, new Expectation.Returns(new Value.Literal("a"))),
              test(-1, new Expectation.Throws(TypeName.of(IndexOutOfBoundsException.class), null))),
          List.of(),
          List.of(),
          new Suite.Strength(0, 0, 0, 0),
          List.of());

  private Sample() {}

  private static TestCase test(int index, Expectation expectation) {
    List<TypeName> parameters = List.of(TypeName.of(int.class));
    Typing typing = new Typing(parameters, List.of(), TEXT, List.of(), false);
    Member substring =
        new Member(
            Member.Kind.METHOD,
            TEXT,
            TEXT.binary(),
            "substring",
            parameters,
            TEXT,
            false,
            false,
            0,
            typing);
    Call text = new Call(-1, Member.variable(TEXT, "text"), List.of(new Value.Literal("a")));
    Call call = new Call(-1, substring, List.of(new Value.Literal(index)));
    return new TestCase(
        List.of(new Step(List.of(), text, null), new Step(List.of(), call, expectation)),
        1,
        List.of(),
        List.of());
  }
}
