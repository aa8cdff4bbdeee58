package org.catwalk.engine.validation;

import java.util.ArrayList;
import java.util.List;
import org.catwalk.engine.oracle.Term;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Literals;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;

/** Spells calls for an oracle. {@link CallReader} reads them back. */
record CallSpeller(TypeWords types) {
  static final String STATIC = "static";

  String spell(Call call) {
    Member member = call.member();
    return switch (member.kind()) {
      case INITIALISER ->
          new Term(
                  call.arguments().isEmpty() ? Term.Form.ATOM : Term.Form.CALL,
                  STATIC,
                  terms(call.arguments()))
              .text();
      case METHOD ->
          new Term(Term.Form.CALL, member.name(), arguments(member, call.arguments(), 0)).text();
      case STATIC_METHOD ->
          use(member, types.spell(member.owner().binary()), call.arguments()).text();
      default -> use(member, types.spell(member.owner()), call.arguments()).text();
    };
  }

  private Term use(Member member, String owner, List<Value> values) {
    String head =
        switch (member.kind()) {
          case CONSTRUCTOR, INNER_CONSTRUCTOR -> "new " + owner;
          case VARIABLE -> "var " + owner;
          default -> owner + (member.hasReceiver() ? "::" : ".") + member.name();
        };
    boolean bare = member.kind() == Member.Kind.CONSTANT && values.isEmpty();
    return new Term(
        bare ? Term.Form.ATOM : Term.Form.CALL,
        head,
        arguments(member, values, member.hasReceiver() ? 1 : 0));
  }

  /** As in Java, a cast chooses among overloads where the value's own type does not. */
  private List<Term> arguments(Member member, List<Value> values, int receivers) {
    List<Term> terms = terms(values);
    for (int i = 0; member.overloaded() && i < member.parameters().size(); i++) {
      TypeName parameter = member.parameters().get(i);
      if (!parameter.binary().equals(typeOf(values.get(receivers + i)))) {
        terms.set(receivers + i, Term.cast(types.spell(parameter), terms.get(receivers + i)));
      }
    }
    return terms;
  }

  /** The binary name of the type that a value has as it is spelt, or empty. */
  static String typeOf(Value value) {
    if (value instanceof Value.Literal literal) {
      return java.lang.invoke.MethodType.methodType(literal.constant().getClass())
          .unwrap()
          .returnType()
          .getName();
    }
    return value instanceof Value.Made made ? made.maker().result().binary() : "";
  }

  private List<Term> terms(List<Value> values) {
    List<Term> terms = new ArrayList<>();
    values.forEach(value -> terms.add(term(value)));
    return terms;
  }

  private Term term(Value value) {
    if (value instanceof Value.Literal literal) {
      return Term.atom(Literals.of(literal.constant()));
    } else if (value instanceof Value.Null) {
      return Term.atom("null");
    } else if (value instanceof Value.Earlier earlier) {
      return Term.atom("$" + earlier.call());
    } else if (value instanceof Value.ClassOf type) {
      return Term.atom(types.spell(type.type()) + ".class");
    } else if (value instanceof Value.ArrayOf array) {
      return new Term(
          Term.Form.BRACES,
          "new " + types.spell(array.component()) + "[]",
          terms(array.elements()));
    } else if (value instanceof Value.Made made) {
      return use(made.maker(), types.spell(made.maker().owner()), made.arguments());
    } else if (value instanceof Value.Lambda lambda) {
      return Term.call("lambda", reference(lambda.type(), lambda.method()), term(lambda.result()));
    } else if (value instanceof Value.Stub stub) {
      return Term.call("stub", Term.atom(types.spell(stub.type())));
    } else if (value instanceof Value.Answer answer) {
      return Term.call(
          "answer", reference(answer.method().owner(), answer.method()), term(answer.result()));
    } else if (value instanceof Value.Injection injection) {
      return Term.call(
          "inject",
          reference(injection.target().owner(), injection.target()),
          term(injection.value()));
    } else if (value instanceof Value.Parameter parameter) {
      return Term.call("argument", Term.atom(String.valueOf(parameter.index())));
    } else if (value instanceof Value.Throw failure) {
      return Term.call("throwing", term(failure.exception()));
    }
    throw new IllegalArgumentException("only a test holds " + value);
  }

  private Term reference(TypeName owner, Member member) {
    String head = types.spell(owner) + "::" + member.name();
    return member.kind() == Member.Kind.ASSIGNMENT
        ? Term.atom(head)
        : new Term(
            Term.Form.CALL,
            head,
            member.parameters().stream().map(type -> Term.atom(types.spell(type))).toList());
  }
}
