package org.catwalk.engine.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.oracle.Term;
import org.catwalk.engine.protocol.Protocol;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;

/** Turns what {@link CallSpeller} spelt into calls of the code as it is now. */
final class CallReader {
  private final Protocol protocol;
  private final TypeWords types;
  private final Overloads overloads;

  CallReader(Program program, Protocol protocol, TypeWords types) {
    this.protocol = protocol;
    this.types = types;
    overloads = new Overloads(program, types);
  }

  /** Null for a member that exists, but that this run's settings do not let it call. */
  @Nullable
  Call read(Term term, boolean start) throws GoneException {
    List<Overloads.Argument> arguments = arguments(term);
    List<Value> values = arguments.stream().map(Overloads.Argument::value).toList();
    List<Overloads.Argument> passed =
        arguments.stream()
            .filter(
                argument ->
                    !(argument.value() instanceof Value.Answer
                        || argument.value() instanceof Value.Injection))
            .toList();
    Member member;
    if (start && term.head().equals(CallSpeller.STATIC)) {
      Member first = protocol.member(0);
      return first.kind() == Member.Kind.INITIALISER ? new Call(0, first, values) : null;
    } else if (start || term.head().contains(".")) {
      member = maker(term, passed, true);
    } else {
      member = overloads.choose(protocol.type(), term.head(), false, passed);
    }
    for (int operation = start ? 0 : protocol.starts();
        operation < (start ? protocol.starts() : protocol.size());
        operation++) {
      Member known = protocol.member(operation);
      if (known.equals(member)
          || known.kind() == Member.Kind.VARIABLE && member.kind() == Member.Kind.VARIABLE) {
        return new Call(operation, known, values);
      }
    }
    return null;
  }

  private Member maker(Term term, List<Overloads.Argument> arguments, boolean ofSubject)
      throws GoneException {
    String head = term.head();
    if (head.startsWith("new ")) {
      return overloads.choose(owner(head.substring(4), ofSubject), null, false, arguments);
    } else if (head.startsWith("var ") && arguments.size() == 1) {
      return Member.variable(owner(head.substring(4), ofSubject).name(), "");
    }
    String name = head.substring(Math.max(head.lastIndexOf('.'), head.lastIndexOf(':')) + 1);
    if (head.contains("::") && !arguments.isEmpty() && !ofSubject) {
      return overloads.choose(
          overloads.owner(term), name, false, arguments.subList(1, arguments.size()));
    } else if (head.lastIndexOf('.') < 0) {
      throw new GoneException(term.text());
    }
    Shape owner = owner(head.substring(0, head.lastIndexOf('.')), ofSubject);
    // A constant has parentheses only for what is injected into it.
    boolean constant =
        term.form() == Term.Form.ATOM
            || arguments.isEmpty()
                && !term.parts().isEmpty()
                && Stream.of(owner.raw().getFields())
                    .anyMatch(field -> field.getName().equals(name));
    return constant
        ? overloads.constant(owner, name)
        : overloads.choose(owner, name, true, arguments);
  }

  private Shape owner(String word, boolean ofSubject) throws GoneException {
    Shape shape = types.read(word);
    if (ofSubject && shape.raw() != protocol.type().raw()) {
      throw new GoneException(word);
    }
    return ofSubject ? protocol.type() : shape;
  }

  private List<Overloads.Argument> arguments(Term term) throws GoneException {
    List<Overloads.Argument> arguments = new ArrayList<>();
    for (Term part : term.parts()) {
      boolean cast = part.form() == Term.Form.CAST && LiteralReader.read(part) == null;
      Value value = value(cast ? part.part(0) : part);
      arguments.add(
          new Overloads.Argument(
              value, cast ? types.read(part.head()).raw().getName() : CallSpeller.typeOf(value)));
    }
    return arguments;
  }

  Value value(Term term) throws GoneException {
    Object constant = LiteralReader.read(term);
    String head = term.head();
    if (constant != null) {
      return new Value.Literal(constant);
    } else if (head.equals("null")) {
      return new Value.Null();
    } else if (head.matches("\\$[0-9]{1,2}")) {
      return new Value.Earlier(Integer.parseInt(head.substring(1)));
    } else if (head.endsWith(".class")) {
      return new Value.ClassOf(
          TypeName.of(types.read(head.substring(0, head.lastIndexOf('.'))).raw()));
    }
    Value special = special(term);
    if (special != null) {
      return special;
    }
    List<Overloads.Argument> arguments = arguments(term);
    List<Value> values = arguments.stream().map(Overloads.Argument::value).toList();
    if (head.startsWith("new ") && head.endsWith("[]")) {
      return array(types.read(head.substring(4)).argument(0), values, term);
    }
    return new Value.Made(maker(term, arguments, false), values);
  }

  private static Value array(Shape component, List<Value> elements, Term term)
      throws GoneException {
    for (Value element : elements) {
      if (element instanceof Value.Literal literal
          ? !Shape.boxed(component.raw()).isInstance(literal.constant())
          : component.raw().isPrimitive()) {
        throw new GoneException(term.text());
      }
    }
    return new Value.ArrayOf(component.name(), elements);
  }

  /** What stands for a collaborator, or says what one does. */
  private @Nullable Value special(Term term) throws GoneException {
    return switch (term.head() + term.parts().size()) {
      case "lambda2" ->
          new Value.Lambda(
              overloads.owner(term.part(0)).name(),
              overloads.referent(term.part(0)),
              value(term.part(1)));
      case "stub1" -> new Value.Stub(types.read(term.part(0).head()).name());
      case "answer2" -> new Value.Answer(overloads.referent(term.part(0)), value(term.part(1)));
      case "inject2" -> new Value.Injection(overloads.referent(term.part(0)), value(term.part(1)));
      case "throwing1" -> new Value.Throw(value(term.part(0)));
      case "argument1" ->
          LiteralReader.read(term.part(0)) instanceof Integer index
              ? new Value.Parameter(index)
              : null;
      default -> null;
    };
  }
}
