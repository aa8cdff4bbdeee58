package org.catwalk.source.junit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.catwalk.engine.sequence.Literals;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Step;
import org.catwalk.engine.testcase.TestCase;
import org.catwalk.source.naming.Camel;
import org.catwalk.source.naming.Variables;
import org.catwalk.source.syntax.Imports;
import org.catwalk.source.syntax.Types;

/** One method of a fake, with no more machinery than the tests of the class need. */
final class FakeMethod {
  private final Member method;
  private final String stem;
  private final List<List<Value>> stubbings = new ArrayList<>();

  /** The parameters whose arguments some test cannot state, and which are not recorded. */
  private final BitSet unrecorded = new BitSet();

  /** The stem begins the names of its fields. */
  FakeMethod(Member method, String stem) {
    this.method = method;
    this.stem = stem;
  }

  void learn(Step.Stubbing stubbing) {
    stubbings.add(stubbing.results());
  }

  void learn(TestCase.Invocation call) {
    for (int i = 0; i < call.arguments().size(); i++) {
      Value argument = call.arguments().get(i);
      if (argument instanceof Value.Any || argument instanceof Value.ArrayOf) {
        unrecorded.set(i);
      }
    }
  }

  /** What the fake's list of calls holds for a call. */
  <T> List<T> record(T name, List<T> arguments) {
    List<T> record = new ArrayList<>(List.of(name));
    IntStream.range(0, arguments.size())
        .filter(i -> !unrecorded.get(i))
        .forEach(i -> record.add(arguments.get(i)));
    return record;
  }

  /** Whether one result, or one type of exception, at a time is not enough. */
  boolean isScripted() {
    return failures().size() > 1
        || stubbings.stream()
            .anyMatch(results -> results.size() > 1 || results.get(0) instanceof Value.Parameter);
  }

  String script() {
    return stem + "Answers";
  }

  String result() {
    return stem + "Result";
  }

  String failure() {
    return stem + "Failure";
  }

  private List<TypeName> failures() {
    return stubbings.stream()
        .flatMap(List::stream)
        .filter(Value.Throw.class::isInstance)
        .map(
            failure ->
                failure.parts().get(0) instanceof Value.Made made
                    ? made.maker().typing().result()
                    : TypeName.of(RuntimeException.class))
        .distinct()
        .toList();
  }

  private boolean hasResult() {
    return !method.result().isVoid()
        && stubbings.stream().anyMatch(results -> !(results.get(0) instanceof Value.Throw));
  }

  String fields(Workshop shop) {
    Imports imports = shop.nodes.imports();
    if (isScripted()) {
      return "%s<%s> %s = new %s<>();"
          .formatted(shop.name(List.class), answerType(), script(), shop.name(ArrayList.class));
    }
    String initial = usual(shop).matches("null|false|0|'.*") ? "" : " = " + usual(shop);
    initial = Types.isBox(method.typing().result()) ? " = " + usual(shop) : initial;
    return (hasResult()
            ? imports.source(method.typing().result()) + " " + result() + initial + ";"
            : "")
        + (failures().isEmpty() ? "" : imports.name(failures().get(0)) + " " + failure() + ";");
  }

  /** With the interface of its answers, if it is scripted. */
  String declaration(Workshop shop, boolean recording) {
    Imports imports = shop.nodes.imports();
    List<String> names = Variables.parameters(method);
    String returning = method.result().isVoid() ? "" : "return ";
    StringBuilder body = new StringBuilder();
    if (recording) {
      body.append(
          "calls.add(%s.asList(%s));"
              .formatted(
                  shop.name(Arrays.class),
                  String.join(", ", record(Literals.ascii(method.name()), names))));
    }
    if (isScripted()) {
      body.append(
          "if (%1$s.size() > 1) { %2$s%1$s.remove(0).to(%3$s); %4$s } if (!%1$s.isEmpty()) { %2$s%1$s.get(0).to(%3$s); }"
              .formatted(
                  script(),
                  returning,
                  String.join(", ", names),
                  returning.isEmpty() ? "return;" : ""));
    } else if (!failures().isEmpty()) {
      body.append("if (%1$s != null) { throw %1$s; }".formatted(failure()));
    }
    if (!returning.isEmpty()) {
      body.append("return " + (hasResult() && !isScripted() ? result() : usual(shop)) + ";");
    }
    String result = imports.source(method.typing().result());
    String signature = signature(imports, names);
    return "@%s public %s %s%s { %s }"
            .formatted(shop.name(Override.class), result, method.name(), signature, body)
        + (isScripted()
            ? "interface %s { %s to%s; }".formatted(answerType(), result, signature)
            : "");
  }

  private String answerType() {
    return Camel.upper(stem) + "Answer";
  }

  private String signature(Imports imports, List<String> names) {
    StringJoiner parameters = new StringJoiner(", ", "(", ")");
    for (int i = 0; i < names.size(); i++) {
      String type = imports.source(method.typing().parameters().get(i));
      boolean spread = method.varargs() && i == names.size() - 1;
      parameters.add((spread ? type.replaceFirst("\\[]$", "...") : type) + " " + names.get(i));
    }
    List<String> thrown =
        failures().isEmpty()
            ? List.of()
            : method.typing().exceptions().stream().map(imports::name).toList();
    return parameters + (thrown.isEmpty() ? "" : " throws " + String.join(", ", thrown));
  }

  /** What the method gives until a test says otherwise. */
  private String usual(Workshop shop) {
    TypeName type = method.typing().result();
    boolean box = Types.isBox(type);
    return switch (Types.boxed(type)
        .binary()
        .replaceFirst("^java\\.(lang|util(\\.stream)?)\\.", "")) {
      case "Boolean" -> "false";
      case "Character" -> "'\\0'";
      case "Byte", "Short", "Integer" -> "0";
      case "Long" -> box ? "0L" : "0";
      case "Float" -> box ? "0f" : "0";
      case "Double" -> box ? "0.0" : "0";
      case "Optional",
          "OptionalInt",
          "OptionalLong",
          "OptionalDouble",
          "Stream",
          "IntStream",
          "LongStream",
          "DoubleStream" ->
          shop.nodes.imports().name(type) + ".empty()";
      case "Iterable", "Collection", "List" -> "new " + shop.name(ArrayList.class) + "<>()";
      case "Set" -> "new " + shop.name(HashSet.class) + "<>()";
      case "Map" -> "new " + shop.name(HashMap.class) + "<>()";
      default -> "null";
    };
  }
}
