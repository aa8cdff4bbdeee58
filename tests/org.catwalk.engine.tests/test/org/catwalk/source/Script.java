package org.catwalk.source;

import java.lang.reflect.Executable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.catwalk.engine.Jvm;
import org.catwalk.engine.Monitor;
import org.catwalk.engine.Request;
import org.catwalk.engine.loading.ClassPath;
import org.catwalk.engine.loading.LaneLoader;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.protocol.Generics;
import org.catwalk.engine.protocol.Members;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.FindingKind;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.results.Suite;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.testcase.Expectation;
import org.catwalk.engine.testcase.Step;
import org.catwalk.engine.testcase.TestCase;
import org.catwalk.kit.Subjects;
import org.catwalk.source.check.CheckedSuite;
import org.catwalk.source.check.SelfCheck;

/** Puts a suite together by hand, to say exactly what is to be written. */
final class Script {
  private final Path classes;
  private final String subject;
  private final Program program;
  private final ClassLoader loader;
  private final List<TestCase> tests = new ArrayList<>();
  private final List<Suite.FindingTest> findings = new ArrayList<>();
  private final Map<TypeName, Suite.StubType> stubs = new LinkedHashMap<>();
  private final List<Step> steps = new ArrayList<>();
  private final List<Step.Stubbing> told = new ArrayList<>();
  final List<Call> setUp = new ArrayList<>();

  /** The subject's source is the first. */
  Script(Path folder, String subject, String... sources) throws Exception {
    this.subject = subject;
    classes = Subjects.compile(folder, sources);
    program = new Program(new ClassPath(List.of(classes)), subject, null, Settings.DEFAULTS);
    loader = new LaneLoader(program);
  }

  /** The subject's class path with these libraries. */
  @SafeVarargs
  final List<Path> classPath(List<Path>... libraries) {
    List<Path> entries = new ArrayList<>(List.of(classes));
    for (List<Path> library : libraries) {
      entries.addAll(library);
    }
    return entries;
  }

  Class<?> load(String name) throws ClassNotFoundException {
    return Class.forName(name, false, loader);
  }

  /** The only one of this name and arity; {@code new} is the constructor. */
  Member member(Class<?> owner, String name, int arity) {
    Members members = new Members(program, Generics.instantiate(owner));
    return Stream.<Executable>of(name.equals("new") ? owner.getConstructors() : owner.getMethods())
        .filter(
            found ->
                (name.equals("new") || found.getName().equals(name))
                    && found.getParameterCount() == arity)
        .map(found -> members.of(found).member())
        .min(Comparator.comparing(Member::signature))
        .orElseThrow();
  }

  static Value value(Object given) {
    return given == null
        ? new Value.Null()
        : given instanceof Value value ? value : new Value.Literal(given);
  }

  static List<Value> values(Object... given) {
    return Stream.of(given).map(Script::value).toList();
  }

  static Expectation returns(Object value) {
    return new Expectation.Returns(value(value));
  }

  static Value array(Class<?> component, Object... elements) {
    return new Value.ArrayOf(TypeName.of(component), values(elements));
  }

  Value made(Class<?> owner, String name, Object... arguments) {
    return new Value.Made(member(owner, name, arguments.length), values(arguments));
  }

  /** Adds a call of a member of the subject. The latest object of the subject is its receiver. */
  Script call(Expectation expectation, String name, Object... arguments)
      throws ClassNotFoundException {
    int receiver = steps.size() - 1;
    while (receiver > 0 && steps.get(receiver).call().member().kind() != Member.Kind.CONSTRUCTOR) {
      receiver--;
    }
    Member member =
        member(
            load(subject),
            name,
            (int) Stream.of(arguments).filter(given -> !(given instanceof Value.Repeat)).count());
    steps.add(
        new Step(
            List.copyOf(told),
            new Call(-1, member, Math.max(0, receiver), values(arguments)),
            expectation));
    told.clear();
    return this;
  }

  Script stub(Class<?> type) {
    Shape shape = Generics.instantiate(type);
    Members members = new Members(program, shape);
    List<Member> methods =
        members.methods().stream()
            .filter(method -> !method.isDefault())
            .map(method -> members.of(method).member())
            .toList();
    stubs.put(shape.name(), new Suite.StubType(shape.name(), methods));
    steps.add(
        new Step(
            List.of(),
            new Call(-1, Member.variable(shape.name(), ""), values(new Value.Stub(shape.name()))),
            null));
    return this;
  }

  /** The stub is the first step. */
  Script tell(Member method, Object... results) {
    told.add(new Step.Stubbing(0, method, values(results)));
    return this;
  }

  /** Ends a test, whose last step is the call under test. */
  Script end(TestCase.Interactions... interactions) {
    return end(steps.size() - 1, List.of(), interactions);
  }

  Script end(int focus, List<TestCase.Reading> readings, TestCase.Interactions... interactions) {
    tests.add(new TestCase(List.copyOf(steps), focus, readings, List.of(interactions)));
    steps.clear();
    return this;
  }

  Script endFinding(String message) {
    TestCase test = new TestCase(List.copyOf(steps), steps.size() - 1, List.of(), List.of());
    Sequence sequence = new Sequence(steps.stream().map(Step::call).toList());
    Finding finding =
        new Finding(FindingKind.CRASH, "", new Place(subject, "", 0), message, sequence, null);
    findings.add(new Suite.FindingTest(finding, test, null));
    steps.clear();
    return this;
  }

  /** Of all tests ended since the last suite. */
  Suite suite(int level) throws ClassNotFoundException {
    Suite suite =
        new Suite(
            TypeName.of(load(subject)),
            program.testPackage(),
            level + 44,
            List.copyOf(setUp),
            List.copyOf(tests),
            List.copyOf(findings),
            List.copyOf(stubs.values()),
            new Suite.Strength(0, 0, 0, 0),
            List.of());
    tests.clear();
    findings.clear();
    return suite;
  }

  CheckedSuite check(int level, List<Path> classPath) throws Exception {
    Settings settings = Settings.of(Map.of("call-timeout", "1"));
    try (SelfCheck check =
        new SelfCheck(new Request(subject, classPath, List.of(), settings, Jvm.current()))) {
      return check.check(suite(level), Monitor.NONE).orElseThrow();
    }
  }
}
