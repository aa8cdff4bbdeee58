package org.catwalk.source.naming;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Identifiers;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Step;
import org.catwalk.engine.testcase.TestCase;
import org.catwalk.source.syntax.Types;

/** The names of one test's variables. */
public final class Variables {
  /** A variable would hide the package at the start of a qualified name. */
  private static final Set<String> ROOTS = Set.of("java", "javax", "org", "com", "net", "io");

  private final TestCase test;
  private final Set<String> taken = new HashSet<>(ROOTS);
  private final Map<Integer, String> names = new HashMap<>();

  /** The needed steps are those whose results are kept. */
  public Variables(TestCase test, BitSet needed) {
    this.test = test;

    Call focus = test.steps().get(test.focus()).call();
    // The object under test has the first choice.
    if (focus.member().hasReceiver()
        && !test.steps().get(focus.receiver()).call().member().hasReceiver()) {
      of(focus.receiver());
    }
    needed.stream().forEach(this::of);
  }

  public String of(int step) {
    return names.computeIfAbsent(step, key -> claim(wishes(step)));
  }

  /** A name that no other variable has, and none will get. */
  public String claim(List<String> wishes) {
    String name = unused(wishes);
    taken.add(name);
    return name;
  }

  /** A name that no variable has so far. */
  public String unused(List<String> wishes) {
    return firstFree(wishes, taken);
  }

  /** For a lambda inside another that has declared some. */
  public List<String> parameters(Member method, List<String> enclosing) {
    Set<String> used = new HashSet<>(taken);
    used.addAll(enclosing);
    return parameters(method, used);
  }

  /** For a method that implements this one. */
  public static List<String> parameters(Member method) {
    return parameters(method, new HashSet<>(Set.of("calls")));
  }

  private static List<String> parameters(Member method, Set<String> used) {
    List<String> names = new ArrayList<>();
    for (int i = 0; i < method.parameters().size(); i++) {
      names.add(firstFree(List.of(parameter(method, i)), used));
      used.addAll(names);
    }
    return names;
  }

  private static String parameter(Member method, int index) {
    List<String> declared = method.typing().names();
    TypeName type = method.typing().parameters().get(index);
    if (declared.size() == method.parameters().size()) {
      return declared.get(index);
    }
    return type.isWildcard() ? "value" : noun(type);
  }

  private static String firstFree(List<String> wishes, Set<String> used) {
    Stream<String> numbered = Stream.iterate(2, n -> n + 1).map(n -> wishes.get(0) + n);
    return Stream.concat(wishes.stream(), numbered)
        .filter(name -> !Identifiers.isReserved(name) && !used.contains(name))
        .findFirst()
        .orElseThrow();
  }

  private List<String> wishes(int step) {
    Member member = test.steps().get(step).call().member();
    TypeName type = member.typing().result();
    String noun = noun(type);
    List<String> wishes = new ArrayList<>();
    boolean makes =
        !member.hasReceiver() && member.result().binary().equals(member.owner().binary());
    if (member.kind() == Member.Kind.VARIABLE) {
      wishes.add(member.name().length() > 3 ? member.name() : role(step));
    } else if (!makes) {
      boolean getter =
          member.name().matches("(get|to|as)\\p{Lu}.*|iterator|\\w+Iterator|copy|clone|stream")
              || member.kind() == Member.Kind.FIELD;
      wishes.add(getter ? Identifiers.lowered(Camel.property(member.name())) : "");
      wishes.add(step == test.focus() && !getter && isPlain(type) ? "result" : "");
      wishes.add(
          isPlain(type) || taken.contains(noun) && step != test.focus()
              ? plainResult(step, member)
              : "");
    }
    wishes.add(noun);
    if (taken.contains(noun)) {
      wishes.addAll(List.of(step == test.focus() ? "result" : role(step), "other", "another"));
    }
    wishes.add(Identifiers.lowered(type.simple().replace("[]", "s")));
    wishes.removeIf(wish -> wish.isEmpty() || !Character.isJavaIdentifierStart(wish.charAt(0)));
    return wishes;
  }

  /** A number or a truth is named after its method, and after its receiver where there are two. */
  private String plainResult(int step, Member member) {
    String name =
        member.name().equals("compareTo")
            ? "order"
            : member.name().equals("equals") ? "equal" : member.name();
    int receiver = test.steps().get(step).call().receiver();
    return taken.contains(name) && names.containsKey(receiver)
        ? names.get(receiver) + Camel.upper(name)
        : name;
  }

  private static boolean isPlain(TypeName type) {
    return Types.isBox(Types.boxed(type))
        || Types.is(type, String.class)
        || Types.is(type, Object.class);
  }

  private static String noun(TypeName type) {
    if (Types.isBox(Types.boxed(type)) || Types.is(type, Object.class)) {
      return "value";
    }
    String noun = Types.is(type, String.class) ? "text" : Identifiers.lowered(Camel.noun(type));
    return Identifiers.isReserved(noun)
            || ROOTS.contains(noun)
            || !Character.isJavaIdentifierStart(noun.charAt(0))
        ? "the" + Camel.noun(type)
        : noun;
  }

  /** The name of the first parameter that takes the step's result, if it says something. */
  private String role(int step) {
    for (Step later : test.steps()) {
      List<String> parameters = later.call().member().typing().names();
      int index = later.call().passed().indexOf(new Value.Earlier(step));
      if (index >= 0 && parameters.size() == later.call().passed().size()) {
        return Arguments.name(later.call().member(), index).length() > 2
            ? parameters.get(index)
            : "";
      }
    }
    return "";
  }
}
