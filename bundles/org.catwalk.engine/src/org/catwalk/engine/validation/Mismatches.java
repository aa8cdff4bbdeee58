package org.catwalk.engine.validation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.catwalk.engine.checks.Stacks;
import org.catwalk.engine.oracle.Entry;
import org.catwalk.engine.oracle.Question;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.FindingKind;
import org.catwalk.engine.results.Verdict;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.state.Hashing;

/**
 * Gathers the outcomes that the oracle does not want, by cause. Each keeps its shortest sequence.
 */
final class Mismatches {
  private final Stacks stacks;
  private final Expectations expectations;
  private final Map<String, Cause> causes = new LinkedHashMap<>();

  /** For each operation, its entries whose calls no longer go back to the state that they did. */
  private final Map<Integer, List<Entry>> drifted = new HashMap<>();

  /** The operations whose side effects have shown. It changes only between cycles. */
  private final Set<Integer> culprits = new HashSet<>();

  private int published;

  /** With the entries that accepting it would write; there are none for a crash. */
  private record Cause(
      String name, Question.Kind kind, Finding finding, List<Entry> entries, int operation) {}

  /** A sequence whose last call showed that an earlier one has an effect which it did not have. */
  record SideEffect(Case culprit, Sequence sequence, Entry predicted, String actual) {}

  Mismatches(Stacks stacks, Expectations expectations) {
    this.stacks = stacks;
    this.expectations = expectations;
  }

  /** For a case that failed. Shorter ones must come first. */
  void add(Case failed, Entry entry, String actual) {
    boolean rejected = entry.ruling() == Entry.Ruling.REJECTED;
    Case origin = failed;
    for (Case earlier = failed.parent; earlier != null && !rejected; earlier = earlier.parent) {
      origin =
          earlier.verdict == Verdict.FAILED && !earlier.is(Entry.Ruling.REJECTED)
              ? earlier
              : origin;
    }
    String name =
        "oracle "
            + origin.call().operation()
            + (rejected ? " rejected" : "")
            + (origin.sound ? "" : " faulty");
    Cause cause =
        causes.computeIfAbsent(
            name,
            key -> {
              Sequence sequence = new Sequence(List.of(failed.path));
              Finding finding =
                  finding(failed.call().member(), sequence, entry.complaint(actual), entry, actual);
              return new Cause(name, Question.Kind.CHANGED, finding, new ArrayList<>(), -1);
            });
    // Each rejection was a judgement of its own, so one acceptance does not overturn them all.
    if (failed.sound && (!rejected || cause.entries.isEmpty())) {
      Entry.Ruling ruling = rejected ? Entry.Ruling.ACCEPTED : entry.ruling();
      cause.entries.add(new Entry(entry.calls(), actual, ruling, null, failed.effect()));
      failed.question = Hashing.of(name);
    }
  }

  void drifted(Case known, Entry entry) {
    drifted
        .computeIfAbsent(known.call().operation(), key -> new ArrayList<>())
        .add(entry.with(known.effect()));
  }

  void add(SideEffect effect) {
    Case culprit = effect.culprit;
    causes.computeIfAbsent(
        name(culprit),
        name -> {
          Member member = culprit.call().member();
          String was =
              culprit.loop() == culprit.position() - 1
                  ? " used to change nothing"
                  : " used to restore an earlier state";
          String message =
              effect.predicted.complaint(effect.actual)
                  + " from "
                  + effect.sequence.last().member().signature()
                  + ": "
                  + member.signature()
                  + was;
          int operation = culprit.call().operation();
          return new Cause(
              name,
              Question.Kind.SIDE_EFFECT,
              finding(member, effect.sequence, message, effect.predicted, effect.actual),
              drifted.getOrDefault(operation, List.of()),
              operation);
        });
  }

  /** The key of the question about its operation's side effect. */
  static long question(Case culprit) {
    return Hashing.of(name(culprit));
  }

  private static String name(Case culprit) {
    return "oracle " + culprit.call().operation() + " effect";
  }

  boolean isCulprit(Case known) {
    return culprits.contains(known.call().operation());
  }

  /** Hands on the causes that are new. */
  void publish(BiConsumer<String, Finding> findings, Consumer<Question> questions) {
    for (Cause cause : List.copyOf(causes.values()).subList(published, causes.size())) {
      Finding finding = cause.finding;
      findings.accept(cause.name, finding);
      if (!cause.entries.isEmpty()) {
        questions.accept(
            new Question(
                cause.kind,
                Hashing.of(cause.name),
                finding.sequence(),
                finding.place(),
                cause.entries,
                finding.message()));
      }
    }
    published = causes.size();
  }

  /** To be called while no lane is judging. */
  void nameCulprits() {
    causes.values().forEach(cause -> culprits.add(cause.operation));
  }

  private Finding finding(
      Member blamed, Sequence sequence, String message, Entry entry, String actual) {
    return new Finding(
        FindingKind.ORACLE_MISMATCH,
        blamed.signature(),
        stacks.start(blamed),
        message,
        sequence,
        expectations.of(entry, actual, sequence));
  }
}
