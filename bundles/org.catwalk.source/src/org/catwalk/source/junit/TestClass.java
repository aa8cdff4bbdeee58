package org.catwalk.source.junit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.Suite;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.supervisor.Rehearsal;
import org.catwalk.engine.testcase.Step;
import org.catwalk.engine.testcase.TestCase;
import org.catwalk.source.naming.TestNames;
import org.catwalk.source.syntax.Imports;
import org.catwalk.source.syntax.Listing;
import org.catwalk.source.syntax.Types;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.TypeDeclaration;

/**
 * One of the two classes of a suite.
 *
 * @param suppressed by a helper's key, the compiler's warnings that it would otherwise get
 */
public record TestClass(
    Kind kind,
    Suite suite,
    Dialect dialect,
    List<Draft> drafts,
    Map<String, Set<String>> suppressed) {

  /** The name of the method that runs before each test, unless the file has given it away. */
  public static final String SET_UP = Rehearsal.SET_UP;

  /** What a class is for. */
  public enum Kind {
    BEHAVIOUR("CatWalkTest", "Pins the behaviour of %s as CatWalk saw it."),
    FINDINGS(
        "FindingsTest",
        "Faults that CatWalk found in %s. Each test fails until its fault is fixed.");

    private final String suffix;
    private final String purpose;

    Kind(String suffix, String purpose) {
      this.suffix = suffix;
      this.purpose = purpose;
    }

    /** The subject's name is that without its package. */
    public String nameFor(String subject) {
      return subject.replace(".", "") + suffix;
    }
  }

  public static TestClass of(Kind kind, Suite chosen, Dialect dialect) {
    Suite suite = Injections.writable(chosen, dialect);
    List<Draft> drafts =
        kind == Kind.BEHAVIOUR
            ? suite.tests().stream().map(Draft::of).toList()
            : suite.findings().stream().map(Draft::of).toList();
    return new TestClass(kind, suite, dialect, drafts, Map.of());
  }

  /** As it must be compiled to learn which warnings it gets. */
  public TestClass suppressingNothing() {
    return with(draft -> draft.suppressing(Set.of()));
  }

  /** With each test changed, and no warning of a helper suppressed. */
  public TestClass with(UnaryOperator<Draft> change) {
    return new TestClass(kind, suite, dialect, drafts.stream().map(change).toList(), Map.of());
  }

  /** Whether a test cannot do without the helper that has this key. */
  public static boolean needs(Draft draft, String helper) {
    return helper.equals(SET_UP)
        || draft.test().steps().stream()
            .flatMap(step -> Stubs.stubbed(step).stream())
            .anyMatch(type -> type.source().equals(helper));
  }

  public String simpleName() {
    return kind.nameFor(suite.subject().name());
  }

  public String qualifiedName() {
    return Types.qualified(suite.testPackage(), simpleName());
  }

  /** Relative to a source root, with slashes. */
  public String path() {
    return qualifiedName().replace('.', '/') + ".java";
  }

  /** Those of the drafts, in order. */
  public List<String> testNames(Surroundings surroundings) {
    TestNames names = new TestNames();
    drafts.forEach(draft -> names.add(suite.subject(), draft.test(), draft.finding()));
    return names.choose(surroundings.members());
  }

  /** Each line's origin, if it has one, is a {@link Spot}. */
  public Listing write(Surroundings surroundings) {
    Workshop shop = new Workshop(suite, dialect, surroundings);
    Stubs stubs = dialect.hasMockito() ? new Mocks(shop) : new Fakes(shop, drafts);
    List<String> names = testNames(surroundings);
    List<BodyDeclaration> members = new ArrayList<>();
    if (!suite.setUp().isEmpty() && !drafts.isEmpty()) {
      members.add(helper(shop, SET_UP, setUp(shop)));
    }
    for (int i = 0; i < drafts.size(); i++) {
      members.add(test(shop, i, new TestBody(shop, stubs, drafts.get(i), i).method(names.get(i))));
    }
    if (shop.needs(Scope.FOLDER_RULE)) {
      members.add(0, helper(shop, Scope.FOLDER_RULE, folderRule(shop)));
    }
    if (shop.needs(Idioms.MAP_HELPER)) {
      members.add(helper(shop, Idioms.MAP_HELPER, Idioms.mapHelper(shop)));
    }
    if (shop.needs(Injections.HELPER)) {
      members.add(helper(shop, Injections.HELPER, Injections.helper(shop)));
    }
    stubs.classes().forEach((key, fake) -> members.add(helper(shop, key, fake)));
    TypeDeclaration type = shop.declarations.type(simpleName(), members);
    shop.declarations.document(type, kind.purpose.formatted(suite.subject().name()));
    open(shop, type);
    return Listing.of(shop.declarations.unit(suite.testPackage(), type), surroundings.indent());
  }

  private MethodDeclaration test(Workshop shop, int index, MethodDeclaration method) {
    Draft draft = drafts.get(index);
    Finding finding = draft.finding();
    String disabled = draft.disabled();
    if (finding != null) {
      shop.declarations.document(method, finding.message());
    }
    shop.declarations.annotate(method.modifiers(), dialect.junit("Test", "Test"), List.of());
    if (disabled != null) {
      shop.declarations.annotate(
          method.modifiers(), dialect.junit("Disabled", "Ignore"), List.of(disabled));
    }
    suppress(shop, method, draft.suppressed());
    open(shop, method);
    Listing.tag(method, new Spot.InTest(index, -1, false));
    return method;
  }

  private MethodDeclaration setUp(Workshop shop) {
    List<Step> steps = suite.setUp().stream().map(call -> new Step(List.of(), call, null)).toList();
    Scope scope =
        new Scope(
            shop,
            Draft.of(new TestCase(steps, 0, List.of(), List.of())).spelt(Draft.Spelling.FAITHFUL),
            new BitSet());
    List<Statement> body =
        suite.setUp().stream().map(scope::call).map(shop.statements::of).toList();
    MethodDeclaration method = scope.method(shop.helper(SET_UP, SET_UP), body);
    shop.declarations.annotate(
        method.modifiers(), dialect.junit("BeforeEach", "Before"), List.of());
    open(shop, method);
    return method;
  }

  private static BodyDeclaration folderRule(Workshop shop) {
    Imports imports = shop.nodes.imports();
    return shop.declarations.parsed(
        "@%s public final %2$s %3$s = new %2$s();"
            .formatted(
                imports.name(Types.named("org.junit.Rule")),
                imports.name(Types.named("org.junit.rules.TemporaryFolder")),
                shop.helper(Scope.FOLDER_RULE, "")));
  }

  private BodyDeclaration helper(Workshop shop, String key, BodyDeclaration member) {
    suppress(shop, member, suppressed.getOrDefault(key, Set.of()));
    Listing.tag(member, new Spot.InHelper(key));
    return member;
  }

  private static void suppress(Workshop shop, BodyDeclaration member, Set<String> warnings) {
    if (!warnings.isEmpty()) {
      shop.declarations.annotate(
          member.modifiers(),
          TypeName.of(SuppressWarnings.class),
          warnings.stream().sorted().toList());
    }
  }

  /** JUnit 4 sees only what is public. */
  private void open(Workshop shop, BodyDeclaration declaration) {
    if (dialect.isJUnit4()) {
      shop.declarations.publish(declaration);
    }
  }
}
