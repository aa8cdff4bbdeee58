package org.catwalk.engine.generation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.catwalk.engine.instrument.SearchProbes;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.observe.Observers;
import org.catwalk.engine.probe.Gauge;
import org.catwalk.engine.protocol.Members;
import org.catwalk.engine.reach.Allowance;
import org.catwalk.engine.reach.Search;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.Suite;
import org.catwalk.engine.results.Words;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Expectation;
import org.catwalk.engine.testcase.TestCase;

/** Hunts mutants, and makes a suite of the sequences that the search and the hunt have found. */
public final class SuiteMaker {
  private final Program program;
  private final Search search;
  private final Examiner examiner;
  private final Stability stability;
  private final Overloads overloads;
  private final FindingTests findingTests;
  private final Hunt hunt;
  private final List<List<Call>> included = new ArrayList<>();

  /** The spared mutants cost an earlier worker its life. */
  public SuiteMaker(Program program, Search search, Observers observers, BitSet spared) {
    this.program = program;
    this.search = search;
    examiner = new Examiner(program, search, observers);
    stability = new Stability(examiner);
    overloads = new Overloads(program, search.repertoire);
    findingTests = new FindingTests(examiner, overloads);
    hunt = new Hunt(search, examiner, stability, findingTests, spared);
  }

  /** No test will pin what these findings show. */
  public void avoid(List<Finding> findings) {
    findings.forEach(findingTests::add);
  }

  /** Each of these gets a test as it stands, unless it shows a finding or cannot be relied on. */
  public void include(List<List<Call>> sequences) {
    included.addAll(sequences);
  }

  public void hunt(Allowance allowance) {
    hunt.pursue(allowance);
  }

  /**
   * @param changes sequences whose last calls change the state
   * @param initial the branches that initialising the class takes
   */
  public Suite make(
      List<List<Call>> changes, int[] branches, BitSet initial, List<SearchProbes.Mutant> mutants) {
    Drafter drafter = new Drafter(program, search, examiner, stability, findingTests);
    List<Draft> drafts = drafter.draft(hunt.killers(), changes, included);
    int drafted = drafts.size();
    List<Call> setUp = new Independence(search, examiner).ensure(drafts);
    List<String> notes = new ArrayList<>();
    if (drafts.size() < drafted) {
      notes.add(
          Words.count(drafted - drafts.size(), "sequence")
              + " depended on static fields that other tests change, and got no test.");
    }
    Selection selection = new Selection(program, examiner);
    List<Draft> kept = selection.choose(drafts);
    kept.sort(order());
    // That a stub hears nothing is worth saying of a member which sometimes calls it.
    Map<Member, Set<TypeName>> collaborators = new HashMap<>();
    for (Draft draft : kept) {
      Set<TypeName> called =
          collaborators.computeIfAbsent(draft.focus().member(), key -> new HashSet<>());
      draft
          .examination
          .requests()
          .forEach(request -> called.add(request.invocation().method().owner()));
    }
    List<TestCase> tests =
        kept.stream()
            .map(draft -> test(draft, collaborators.getOrDefault(draft.focus().member(), Set.of())))
            .toList();
    Set<Integer> merits = new HashSet<>();
    kept.forEach(draft -> merits.addAll(draft.merits()));

    List<String> untested = untested(drafter.members(), kept, merits);
    if (!untested.isEmpty()) {
      notes.add(
          "No test can rely on what these give, since it depends on the clock, chance, the machine or other tests: "
              + String.join(", ", untested)
              + ".");
    }
    Suite.Strength strength =
        new Suite.Strength(
            (int)
                IntStream.of(branches)
                    .filter(probe -> initial.get(probe) || merits.contains(Gauge.passing(probe)))
                    .count(),
            branches.length,
            (int) merits.stream().filter(merit -> merit < 0).count(),
            mutants.size());
    List<TestCase> all =
        Stream.concat(tests.stream(), findingTests.tests.stream().map(Suite.FindingTest::test))
            .toList();
    return new Suite(
        search.repertoire.subject().name(),
        program.testPackage(),
        program.parse(program.target()).version & 0xFFFF,
        setUp,
        tests,
        List.copyOf(findingTests.tests),
        stubs(all),
        strength,
        notes);
  }

  /** Constructors first, then member by member, and the plainest test of each first. */
  private Comparator<Draft> order() {
    return Comparator.<Draft, Boolean>comparing(
            draft -> !draft.focus().member().owner().binary().equals(program.target()))
        .thenComparing(draft -> draft.focus().member().kind() != Member.Kind.CONSTRUCTOR)
        .thenComparing(
            draft ->
                draft.focus().member().owner().simple() + ' ' + draft.focus().member().signature())
        .thenComparing(draft -> draft.examination.threw())
        .thenComparingDouble(Draft::cost);
  }

  private List<String> untested(List<Member> members, List<Draft> kept, Set<Integer> merits) {
    return members.stream()
        .filter(
            member ->
                !merits.contains(Draft.returning(member))
                    && kept.stream().noneMatch(draft -> draft.focus().member().equals(member))
                    && findingTests.tests.stream()
                        .noneMatch(test -> test.finding().member().equals(member.signature())))
        .map(Member::signature)
        .distinct()
        .sorted()
        .toList();
  }

  private TestCase test(Draft draft, Set<TypeName> collaborators) {
    Examination examination = draft.examination;
    int focus = examination.focus();
    Map<Integer, Expectation> expectations = new TreeMap<>();
    draft.asserted.stream()
        .filter(position -> position < examination.calls().size())
        .forEach(
            position ->
                expectations.put(
                    position, Objects.requireNonNull(examination.outcomes().get(position))));
    Expectation own = Objects.requireNonNull(examination.outcomes().get(focus));
    boolean used =
        expectations.keySet().stream()
            .anyMatch(position -> examination.calls().get(position).uses().get(focus));
    if (own instanceof Expectation.Throws failure) {
      expectations.put(
          focus,
          draft.asserted.get(examination.message())
              ? own
              : new Expectation.Throws(failure.type(), null));
    } else if (draft.unstable.get(focus)
        ? draft.asserted.isEmpty()
        : own instanceof Expectation.Completes
            ? draft.asserted.isEmpty()
            : !(own instanceof Expectation.NotNull && used)) {
      expectations.put(
          focus,
          !draft.unstable.get(focus)
              ? own
              : draft.focus().member().result().isPrimitive()
                      || own.equals(new Expectation.Returns(new Value.Null()))
                  ? new Expectation.Completes()
                  : new Expectation.NotNull());
    }
    List<TestCase.Reading> readings = examiner.readings(examination, draft.unstable);
    return Script.write(
        examination,
        expectations,
        draft.asserted.get(examination.interactions()) ? collaborators : Set.of(),
        readings,
        overloads);
  }

  private List<Suite.StubType> stubs(List<TestCase> tests) {
    Map<String, TypeName> types = new TreeMap<>();
    tests.forEach(
        test ->
            test.steps()
                .forEach(
                    step ->
                        Value.visit(
                            step.call().arguments(),
                            value -> {
                              if (value instanceof Value.Stub stub) {
                                types.put(stub.type().source() + stub.type().binary(), stub.type());
                              }
                            })));
    return types.values().stream()
        .map(
            type ->
                new Suite.StubType(
                    type, new Members(program, search.repertoire.shape(type)).stubbed()))
        .toList();
  }
}
