package org.catwalk.engine.sequence;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;

/** Writes a sequence as Java statements, with simple type names. */
public final class JavaText {
  private static final Set<String> RESERVED =
      Set.of(
          ("abstract assert boolean break byte case catch char class const continue default do"
                  + " double else enum extends false final finally float for goto if implements"
                  + " import instanceof int interface long native new null package private protected"
                  + " public return short static strictfp super switch synchronized this throw throws"
                  + " transient true try void volatile while")
              .split(" "));

  private final List<Call> calls;
  private final String suffix;

  private JavaText(Sequence sequence, String suffix) {
    this.calls = sequence.calls();
    this.suffix = suffix;
  }

  /**
   * One statement for each call.
   *
   * @param suffix ends each variable's name, so that several sequences can share a scope
   */
  public static List<String> statements(Sequence sequence, String suffix) {
    JavaText text = new JavaText(sequence, suffix);
    Set<Integer> kept = new HashSet<>(Set.of(0));
    for (Call call : sequence.calls()) {
      Value.visit(
          call.arguments(),
          value -> {
            if (value instanceof Value.Earlier earlier) {
              kept.add(earlier.call());
            }
          });
    }
    List<String> statements = new ArrayList<>();
    for (int i = 0; i < text.calls.size(); i++) {
      if (text.calls.get(i).member().kind() != Member.Kind.INITIALISER) {
        statements.add(text.statement(i, kept.contains(i)));
      }
    }
    return statements;
  }

  /** The name of the variable that holds the object under test. */
  public static String subject(Sequence sequence, String suffix) {
    return new JavaText(sequence, suffix).variable(0);
  }

  private String statement(int index, boolean kept) {
    Call call = calls.get(index);
    List<Value> operands = new ArrayList<>(call.arguments());
    if (call.member().kind() == Member.Kind.METHOD) {
      operands.add(0, new Value.Earlier(0));
    }
    String declaration =
        kept ? call.member().result().source() + " " + variable(index) + " = " : "";
    return declaration + use(call.member(), operands) + ";";
  }

  private String variable(int index) {
    String type = calls.get(index).member().result().simple().replace("[]", "s");
    int capitals = 1;
    while (capitals < type.length()
        && !Character.isLowerCase(type.charAt(capitals))
        && (capitals + 1 == type.length() || !Character.isLowerCase(type.charAt(capitals + 1)))) {
      capitals++;
    }
    String name = type.substring(0, capitals).toLowerCase(Locale.ROOT) + type.substring(capitals);
    if (index > 0) {
      return name + "From" + index + suffix;
    }
    return (RESERVED.contains(name) || name.equals(type) ? "the" + type : name) + suffix;
  }

  private String use(Member member, List<Value> operands) {
    String owner = member.owner().erased();
    String diamond = member.owner().source().endsWith(">") ? "<>" : "";
    return switch (member.kind()) {
      case CONSTRUCTOR -> "new " + owner + diamond + arguments(member, operands);
      case CONSTANT, INITIALISER -> owner + "." + member.name();
      case STATIC_METHOD -> owner + "." + member.name() + arguments(member, operands);
      case METHOD, INNER_CONSTRUCTOR ->
          expression(operands.get(0))
              + (member.kind() == Member.Kind.METHOD
                  ? "." + member.name()
                  : ".new " + member.name() + diamond)
              + arguments(member, operands.subList(1, operands.size()));
    };
  }

  private String arguments(Member member, List<Value> values) {
    StringJoiner text = new StringJoiner(", ", "(", ")");
    int hidden = member.parameters().size() - values.size();
    for (int i = 0; i < values.size(); i++) {
      Value value = values.get(i);
      TypeName parameter = member.parameters().get(hidden + i);
      boolean spread = member.varargs() && i == values.size() - 1;
      if (spread
          && !member.overloaded()
          && value instanceof Value.ArrayOf array
          && isPlain(array)) {
        array.elements().forEach(element -> text.add(expression(element)));
      } else if (value instanceof Value.Null && (spread || member.overloaded())) {
        text.add("(" + parameter.source() + ") null");
      } else {
        text.add(expression(value));
      }
    }
    return text.toString();
  }

  /** Whether the elements mean the same when written as variable arguments. */
  private static boolean isPlain(Value.ArrayOf array) {
    return array.elements().size() != 1
        || !(array.elements().get(0) instanceof Value.Null
            || array.elements().get(0) instanceof Value.ArrayOf);
  }

  private String expression(Value value) {
    if (value instanceof Value.Literal literal) {
      return Literals.of(literal.constant());
    } else if (value instanceof Value.Earlier earlier) {
      return variable(earlier.call());
    } else if (value instanceof Value.ClassOf type) {
      return type.type().source() + ".class";
    } else if (value instanceof Value.Made made) {
      return use(made.maker(), made.arguments());
    } else if (value instanceof Value.ArrayOf array) {
      StringJoiner text = new StringJoiner(", ", "new " + array.component().source() + "[] {", "}");
      for (Value element : array.elements()) {
        text.add(expression(element).replaceFirst("^\\((byte|short)\\) ", ""));
      }
      return text.toString();
    }
    return "null";
  }
}
