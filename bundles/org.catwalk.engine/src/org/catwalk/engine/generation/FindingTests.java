package org.catwalk.engine.generation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.catwalk.engine.execution.Player;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.FindingKind;
import org.catwalk.engine.results.Severity;
import org.catwalk.engine.results.Suite;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.testcase.Expectation;

/** Makes a failing test of each error finding, and keeps the other tests from pinning one. */
final class FindingTests implements Predicate<Player> {
  private final Examiner examiner;
  private final Overloads overloads;
  private final Set<List<Object>> faults = new HashSet<>();
  final List<Suite.FindingTest> tests = new ArrayList<>();

  FindingTests(Examiner examiner, Overloads overloads) {
    this.examiner = examiner;
    this.overloads = overloads;
  }

  /** Whether the player's last call goes wrong as some finding's does. */
  @Override
  public boolean test(Player player) {
    return !faults.isEmpty() && faults.contains(way(player));
  }

  /** A finding that has a test already is passed over. */
  void add(Finding finding) {
    if (finding.severity() != Severity.ERROR
        || tests.stream().anyMatch(test -> test.finding().equals(finding))) {
      return;
    }
    List<Call> sequence = finding.sequence().calls();
    int hidden = sequence.get(0).member().kind() == Member.Kind.INITIALISER ? 1 : 0;
    // Operations are numbered by the protocol, which the members of a finding need not be in.
    List<Call> calls =
        sequence.stream()
            .skip(hidden)
            .map(
                call ->
                    new Call(-1, call.member(), call.receiver(), call.arguments())
                        .renumbered(old -> old - hidden))
            .toList();
    if (calls.isEmpty()) {
      return;
    }
    String disabled =
        switch (finding.kind()) {
          case HANG -> "It would not end";
          case EXIT -> "It would end the JVM";
          case OUT_OF_MEMORY -> "It would fill the heap";
          default -> null;
        };
    List<Call> staged = examiner.staging.stage(calls);
    Examination examination = disabled != null ? null : examiner.examineStaged(staged);
    Expectation expectation = finding.expectation();
    if (examination != null) {
      examiner.player.play(staged);
      Throwable thrown = examiner.player.thrown();
      if (!(expectation instanceof Expectation.Holds)) {
        faults.add(way(examiner.player));
      }
      boolean crashed =
          expectation == null && thrown != null && finding.kind() != FindingKind.ORACLE_MISMATCH;
      expectation =
          crashed && thrown != null
              ? new Expectation.Avoids(TypeName.of(thrown.getClass()))
              : expectation;
      disabled =
          expectation == null
              ? "No assertion can say what is expected"
              : examiner.player.strayFiles().isEmpty()
                  ? null
                  : "It would write in the working folder";
    } else if (finding.kind() == FindingKind.STACK_OVERFLOW) {
      expectation = new Expectation.Avoids(TypeName.of(StackOverflowError.class));
    } else if (disabled == null) {
      disabled = "It would do what no test may";
    }
    int focus = staged.size() - 1;
    Examination plain =
        new Examination(
            staged, focus, List.of(), examination == null ? List.of() : examination.requests());
    Map<Integer, Expectation> expected =
        Map.of(
            focus,
            expectation == null
                ? new Expectation.Completes()
                : staged(expectation, staged, hidden));
    tests.add(
        new Suite.FindingTest(
            finding,
            Script.write(plain, expected, Set.of(), List.of(), overloads),
            disabled == null ? null : disabled + ": " + finding.message()));
  }

  /** Staging has put variables between the calls that a condition names. */
  private static Expectation staged(Expectation expectation, List<Call> staged, int hidden) {
    int[] positions =
        IntStream.range(0, staged.size()).filter(i -> !Staging.isStaged(staged.get(i))).toArray();
    return expectation instanceof Expectation.Holds holds
        ? holds.renumbered(old -> positions[old - hidden])
        : expectation;
  }

  private static List<Object> way(Player player) {
    Throwable thrown = player.thrown();
    return thrown != null && !player.threwDeliberately()
        ? List.of(thrown.getClass(), player.raisedAt())
        : List.of(player.calls().get(player.calls().size() - 1).member(), player.lastPath());
  }
}
