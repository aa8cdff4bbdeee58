package org.catwalk.engine.sequence;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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

  private JavaText(Sequence sequence) {
    this.calls = sequence.calls();
  }

  /** One statement for each call, after one for each answer that stubs give it. */
  public static List<String> statements(Sequence sequence) {
    JavaText text = new JavaText(sequence);
    BitSet kept = new BitSet();
    kept.set(0, !sequence.calls().get(0).member().result().isVoid());
    for (Call call : sequence.calls()) {
      kept.or(call.uses());
    }
    List<String> statements = new ArrayList<>();
    for (int i = 0; i < text.calls.size(); i++) {
      if (text.calls.get(i).member().kind() != Member.Kind.INITIALISER) {
        text.write(i, kept.get(i), statements);
      }
    }
    return statements;
  }

  /** The name of the variable that holds the object under test. */
  public static String subject(Sequence sequence) {
    return new JavaText(sequence).variable(0);
  }

  /** A value on its own, in which {@code $3} is the result of the call at position 3. */
  public static String of(Value value) {
    return new JavaText(new Sequence(List.of())).expression(value);
  }

  private void write(int index, boolean kept, List<String> statements) {
    Call call = calls.get(index);
    List<Value> operands = new ArrayList<>(call.passed());
    if (call.member().hasReceiver()) {
      operands.add(0, new Value.Earlier(call.receiver()));
    }
    for (Value extra : call.arguments()) {
      if (extra instanceof Value.Answer answer) {
        String method = answer.method().owner().simple() + "::" + answer.method().name();
        statements.add("answer(" + method + ", " + expression(answer.result()) + ");");
      }
    }
    String declaration =
        kept ? call.member().typing().result().source() + " " + variable(index) + " = " : "";
    String loop = call.times() > 1 ? "for (int i = 0; i < " + call.times() + "; i++) " : "";
    statements.add(loop + declaration + use(call.member(), operands) + ";");
    for (Value extra : call.arguments()) {
      if (extra instanceof Value.Injection injection) {
        statements.add(
            use(injection.target(), List.of(new Value.Earlier(index), injection.value())) + ";");
      }
    }
  }

  private String variable(int index) {
    String type = typeOf(index);
    int capitals = 1;
    while (capitals < type.length()
        && !Character.isLowerCase(type.charAt(capitals))
        && (capitals + 1 == type.length() || !Character.isLowerCase(type.charAt(capitals + 1)))) {
      capitals++;
    }
    String name = type.substring(0, capitals).toLowerCase(Locale.ROOT) + type.substring(capitals);
    if (calls.get(index).member().hasReceiver()) {
      return name + "From" + index;
    }
    // Objects that the sequence makes are numbered, if it makes several.
    List<Integer> made =
        IntStream.range(0, calls.size()).filter(this::makesObject).boxed().toList();
    return made.size() > 1
        ? name + (made.indexOf(index) + 1)
        : RESERVED.contains(name) || name.equals(type) ? "the" + type : name;
  }

  private boolean makesObject(int index) {
    Member member = calls.get(index).member();
    return !member.hasReceiver()
        && (index == 0 && !member.result().isVoid()
            || calls.stream().anyMatch(later -> later.uses().get(index)));
  }

  private String typeOf(int index) {
    return calls.get(index).member().typing().result().simple().replace("[]", "s");
  }

  private String use(Member member, List<Value> operands) {
    String owner = member.owner().name();
    String diamond = member.owner().source().endsWith(">") ? "<>" : "";
    return switch (member.kind()) {
      case CONSTRUCTOR -> "new " + owner + diamond + arguments(member, operands);
      case CONSTANT, INITIALISER -> owner + "." + member.name();
      case STATIC_METHOD -> owner + "." + member.name() + arguments(member, operands);
      case VARIABLE -> expression(operands.get(0));
      case FIELD -> expression(operands.get(0)) + "." + member.name();
      case ASSIGNMENT ->
          expression(operands.get(0)) + "." + member.name() + " = " + expression(operands.get(1));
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
      return calls.isEmpty() ? "$" + earlier.call() : variable(earlier.call());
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
    } else if (value instanceof Value.Lambda lambda) {
      String parameters =
          IntStream.range(0, lambda.method().parameters().size())
              .mapToObj(JavaText::parameter)
              .collect(Collectors.joining(", ", "(", ") -> "));
      return parameters
          + (lambda.result() instanceof Value.Throw failure
              ? "{ throw " + expression(failure.exception()) + "; }"
              : lambda.method().result().isVoid() ? "{}" : expression(lambda.result()));
    } else if (value instanceof Value.Stub stub) {
      return "stub(" + stub.type().name() + ".class)";
    } else if (value instanceof Value.Parameter parameter) {
      return parameter(parameter.index());
    } else if (value instanceof Value.Throw failure) {
      return "throwing(" + expression(failure.exception()) + ")";
    } else if (value instanceof Value.Counter counter) {
      return counter.first().equals(0) ? "i" : Literals.of(counter.first()) + " + i";
    } else if (value instanceof Value.Cast cast) {
      return "(" + cast.type().source() + ") " + expression(cast.value());
    }
    return value instanceof Value.TempFolder ? "tempFolder" : "null";
  }

  private static String parameter(int index) {
    return "arg" + index;
  }
}
