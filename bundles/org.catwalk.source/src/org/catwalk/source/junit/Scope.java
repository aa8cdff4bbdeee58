package org.catwalk.source.junit;

import java.lang.invoke.MethodType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Phrasing;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.TestCase;
import org.catwalk.source.naming.Variables;
import org.catwalk.source.syntax.Expressions;
import org.catwalk.source.syntax.Types;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.SingleVariableDeclaration;
import org.eclipse.jdt.core.dom.Statement;

/** Writes the calls and values of one method. */
final class Scope extends Phrasing<Expression> {
  static final String FOLDER_RULE = "folder";

  final Workshop shop;
  final Variables variables;
  final Idioms idioms;

  private final TestCase test;
  final boolean neat;
  private final Set<TypeName> thrown = new HashSet<>();
  private @Nullable String folder;

  /** The kept steps are those whose results go into variables. */
  Scope(Workshop shop, Draft draft, BitSet kept) {
    super(shop.nodes);
    this.shop = shop;
    test = draft.test();
    neat = draft.spelling() == Draft.Spelling.NEAT;
    variables = new Variables(test, kept);
    idioms = new Idioms(shop, this);
  }

  @Override
  protected String variable(int call) {
    return variables.of(call);
  }

  @Override
  protected List<String> parameters(Member method) {
    return variables.parameters(method, enclosingParameters());
  }

  @Override
  protected String counter() {
    return variables.unused(List.of("i", "turn"));
  }

  @Override
  protected Expression fixture(Value value) {
    Expressions nodes = shop.nodes;
    if (!(value instanceof Value.TempFolder)) {
      throw new IllegalArgumentException("A test cannot hold " + value + " here");
    } else if (shop.dialect.isJUnit4()) {
      Expression rule = nodes.variable(shop.helper(FOLDER_RULE, "temporaryFolder"));
      return nodes.call(nodes.call(rule, "getRoot"), "toPath");
    }
    String name = folder;
    folder = name = name == null ? variables.claim(List.of("folder", "tempFolder")) : name;
    return nodes.variable(name);
  }

  @Override
  public Expression value(Value value) {
    if (value instanceof Value.Cast cast) {
      if (cast.type().equals(typeOf(cast.value()))) {
        return value(cast.value());
      } else if (Types.isBox(cast.type()) && cast.value() instanceof Value.Literal literal) {
        return boxed(literal);
      }
    }
    Expression idiom = value instanceof Value.Made made ? idioms.of(made) : null;
    return idiom == null ? super.value(value) : idiom;
  }

  @Override
  protected Expression argument(TypeName parameter, Value value) {
    boolean anyList =
        Stream.of(Iterable.class, Collection.class, List.class)
            .anyMatch(type -> Types.is(parameter, type));
    return neat && anyList && Idioms.isNewList(value) ? idioms.readOnly(value) : value(value);
  }

  Expression boxed(Value.Literal literal) {
    return shop.nodes.call(literal.constant().getClass(), "valueOf", value(literal));
  }

  /** The type that the compiler sees, where that is sure. To javac, a cast to it is a fault. */
  private @Nullable TypeName typeOf(Value value) {
    if (value instanceof Value.Earlier earlier) {
      Call call = test.steps().get(earlier.call()).call();
      return call.passed().stream().anyMatch(Value.Stub.class::isInstance)
              && !shop.dialect.hasMockito()
          ? null
          : call.member().typing().result();
    } else if (value instanceof Value.Made made) {
      return made.maker().typing().result().equals(made.maker().result())
          ? made.maker().result()
          : null;
    } else if (value instanceof Value.Literal literal) {
      return TypeName.of(
          MethodType.methodType(literal.constant().getClass()).unwrap().returnType());
    }
    return value instanceof Value.ArrayOf array ? Types.arrayOf(array.component()) : null;
  }

  @Override
  protected Expression use(Member member, List<Value> operands) {
    if (member.kind() == Member.Kind.INJECTION) {
      thrown.add(TypeName.of(Exception.class));
      return Injections.inject(shop, value(operands.get(0)), value(operands.get(1)));
    }
    mayThrow(member);
    return super.use(member, operands);
  }

  void mayThrow(Member member) {
    thrown.addAll(member.typing().exceptions());
  }

  /** Writes what stands where every exception is caught, so that the method need declare none. */
  <T> T caught(Supplier<T> writing) {
    Set<TypeName> before = Set.copyOf(thrown);
    T written = writing.get();
    thrown.retainAll(before);
    return written;
  }

  /** Once its body is written. */
  MethodDeclaration method(String name, List<Statement> body) {
    List<SingleVariableDeclaration> parameters = new ArrayList<>();
    String folderName = folder;
    if (folderName != null) {
      SingleVariableDeclaration parameter =
          shop.statements.parameter(TypeName.of(Path.class), folderName);
      shop.declarations.annotate(
          parameter.modifiers(), shop.dialect.junit("io.TempDir", ""), List.of());
      parameters.add(parameter);
    }
    boolean widest =
        thrown.stream().anyMatch(type -> Types.is(Types.catching(type), Throwable.class));
    List<TypeName> exceptions =
        thrown.isEmpty()
            ? List.of()
            : List.of(TypeName.of(widest ? Throwable.class : Exception.class));
    return shop.declarations.method(name, parameters, exceptions, body);
  }
}
