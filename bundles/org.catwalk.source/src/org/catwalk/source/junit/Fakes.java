package org.catwalk.source.junit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.catwalk.engine.sequence.Identifiers;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Step;
import org.catwalk.engine.testcase.TestCase;
import org.catwalk.source.naming.Camel;
import org.catwalk.source.syntax.Expressions;
import org.catwalk.source.syntax.Types;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.Statement;

/** Stubs as small nested classes, for a project without Mockito. */
final class Fakes implements Stubs {
  private final Workshop shop;

  /** For each interface, its methods by signature. */
  private final Map<TypeName, Map<String, FakeMethod>> fakes = new LinkedHashMap<>();

  private final Set<TypeName> recording = new HashSet<>();

  Fakes(Workshop shop, List<Draft> drafts) {
    this.shop = shop;
    for (Draft draft : drafts) {
      List<Step> steps = draft.test().steps();
      for (Step step : steps) {
        Stubs.stubbed(step).ifPresent(this::methods);
        for (Step.Stubbing stubbing : step.stubbings()) {
          TypeName type = Stubs.stubbed(steps.get(stubbing.stub())).orElseThrow();
          method(type, stubbing.method()).learn(stubbing);
        }
      }
      for (TestCase.Interactions interactions : draft.test().interactions()) {
        TypeName type = Stubs.stubbed(steps.get(interactions.stub())).orElseThrow();
        recording.add(type);
        interactions.calls().forEach(call -> method(type, call.method()).learn(call));
      }
    }
  }

  private Map<String, FakeMethod> methods(TypeName type) {
    if (!fakes.containsKey(type)) {
      fakes.put(type, new LinkedHashMap<>());
      shop.suite.stubs().stream()
          .filter(stub -> stub.type().equals(type))
          .forEach(stub -> stub.methods().forEach(method -> method(type, method)));
    }
    return Objects.requireNonNull(fakes.get(type));
  }

  private FakeMethod method(TypeName type, Member method) {
    Map<String, FakeMethod> methods = methods(type);
    boolean twin = methods.keySet().stream().anyMatch(key -> key.startsWith(method.name() + "["));
    String stem =
        twin
            ? Identifiers.lowered(Camel.upper(method.signature().replace("[]", "s")))
                + (method.parameters().isEmpty() ? "Alone" : "")
            : method.name();
    return methods.computeIfAbsent(
        method.name() + method.parameters(), key -> new FakeMethod(method, stem));
  }

  private String name(TypeName type) {
    boolean twin =
        fakes.keySet().stream().filter(other -> other.simple().equals(type.simple())).count() > 1;
    String arguments =
        type.arguments().stream()
            .map(argument -> Camel.upper(argument.source()))
            .collect(Collectors.joining());
    return shop.helper(type.source(), "Fake" + (twin ? arguments : "") + type.simple());
  }

  @Override
  public Statement declare(Scope scope, TypeName type, String name) {
    TypeName fake = Types.named(Types.qualified(shop.suite.testPackage(), name(type)));
    return shop.statements.declaration(fake, name, shop.nodes.creation(fake, List.of()));
  }

  @Override
  public List<Statement> tell(
      Scope scope, TypeName type, Step.Stubbing stubbing, List<Step.Stubbing> earlier) {
    Expressions nodes = shop.nodes;
    FakeMethod method = method(type, stubbing.method());
    String stub = scope.variables.of(stubbing.stub());
    List<Value> last = Stubs.lastResults(stubbing, earlier);
    List<Expression> told = new ArrayList<>();
    if (method.isScripted()) {
      if (!last.isEmpty()) {
        told.add(nodes.call(field(stub, method.script()), "clear"));
      }
      for (Value result : stubbing.results()) {
        told.add(
            nodes.call(
                field(stub, method.script()), "add", scope.lambda(stubbing.method(), result)));
      }
    } else if (stubbing.results().get(0) instanceof Value.Throw failure) {
      told.add(nodes.assignment(field(stub, method.failure()), scope.value(failure.exception())));
    } else {
      if (last.stream().anyMatch(Value.Throw.class::isInstance)) {
        told.add(nodes.assignment(field(stub, method.failure()), nodes.nullLiteral()));
      }
      if (!stubbing.method().result().isVoid()) {
        told.add(
            nodes.assignment(field(stub, method.result()), scope.value(stubbing.results().get(0))));
      }
    }
    return told.stream().map(shop.statements::of).toList();
  }

  private Expression field(String stub, String name) {
    return shop.nodes.field(shop.nodes.variable(stub), name);
  }

  @Override
  public List<Statement> verify(Scope scope, TypeName type, TestCase.Interactions interactions) {
    List<Expression> calls = new ArrayList<>();
    for (TestCase.Invocation call : interactions.calls()) {
      Value name = new Value.Literal(call.method().name());
      calls.add(scope.idioms.list(method(type, call.method()).record(name, call.arguments())));
    }
    Expression received = field(scope.variables.of(interactions.stub()), "calls");
    Expression expected =
        calls.isEmpty() ? scope.idioms.list(List.of()) : scope.idioms.listOf(calls);
    return List.of(shop.statements.of(shop.assertion("assertEquals", expected, received)));
  }

  @Override
  public Map<String, BodyDeclaration> classes() {
    Map<String, BodyDeclaration> classes = new LinkedHashMap<>();
    fakes.forEach(
        (type, methods) -> {
          StringBuilder members = new StringBuilder();
          if (recording.contains(type)) {
            members.append(
                "final %1$s<%1$s<?>> calls = new %2$s<>();"
                    .formatted(shop.name(List.class), shop.name(ArrayList.class)));
          }
          methods.values().forEach(method -> members.append(method.fields(shop)));
          methods
              .values()
              .forEach(
                  method -> members.append(method.declaration(shop, recording.contains(type))));
          String text = "private static final class %s implements %s { %s }";
          classes.put(
              type.source(),
              shop.declarations.parsed(
                  text.formatted(name(type), shop.nodes.imports().source(type), members)));
        });
    return classes;
  }
}
