package org.catwalk.engine.sequence;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Writes a sequence as Java statements, with simple type names. */
public final class JavaText extends Phrasing<String> {
  private final List<Call> calls;

  private JavaText(Sequence sequence) {
    super(new PlainSyntax());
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
    return new JavaText(new Sequence(List.of())).value(value);
  }

  private void write(int index, boolean kept, List<String> statements) {
    Call call = calls.get(index);
    for (Value extra : call.arguments()) {
      if (extra instanceof Value.Answer answer) {
        String method = answer.method().owner().simple() + "::" + answer.method().name();
        statements.add("answer(" + method + ", " + value(answer.result()) + ");");
      }
    }
    String declaration =
        kept ? call.member().typing().result().source() + " " + variable(index) + " = " : "";
    String loop = call.times() > 1 ? "for (int i = 0; i < " + call.times() + "; i++) " : "";
    statements.add(loop + declaration + call(call) + ";");
    for (Value extra : call.arguments()) {
      if (extra instanceof Value.Injection injection) {
        statements.add(
            use(injection.target(), List.of(new Value.Earlier(index), injection.value())) + ";");
      }
    }
  }

  @Override
  protected String variable(int index) {
    if (calls.isEmpty()) {
      return "$" + index;
    }
    String type = typeOf(index);
    String name = Identifiers.lowered(type);
    if (calls.get(index).member().hasReceiver()) {
      return name + "From" + index;
    }
    // Objects that the sequence makes are numbered, if it makes several.
    List<Integer> made =
        IntStream.range(0, calls.size()).filter(this::makesObject).boxed().toList();
    return made.size() > 1
        ? name + (made.indexOf(index) + 1)
        : Identifiers.isReserved(name) || name.equals(type) ? "the" + type : name;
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

  @Override
  protected List<String> parameters(Member method) {
    return IntStream.range(0, method.parameters().size()).mapToObj(JavaText::parameter).toList();
  }

  @Override
  protected String fixture(Value value) {
    if (value instanceof Value.Stub stub) {
      return "stub(" + stub.type().name() + ".class)";
    } else if (value instanceof Value.Parameter parameter) {
      return parameter(parameter.index());
    } else if (value instanceof Value.Throw failure) {
      return "throwing(" + value(failure.exception()) + ")";
    }
    return value instanceof Value.TempFolder ? "tempFolder" : "null";
  }

  private static String parameter(int index) {
    return "arg" + index;
  }
}
