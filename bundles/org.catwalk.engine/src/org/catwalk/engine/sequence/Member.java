package org.catwalk.engine.sequence;

import java.util.List;
import java.util.StringJoiner;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A constructor, method or constant.
 *
 * @param owner the type through which it is reached
 * @param declarer the binary name of the class that declares it
 * @param name the class's simple name for a constructor
 * @param parameters their erased types, as declared
 * @param result its erased type, as declared
 * @param overloaded whether a null argument needs a cast to choose it
 * @param line where its code begins, or 0 when that is not known
 */
public record Member(
    Kind kind,
    TypeName owner,
    String declarer,
    String name,
    List<TypeName> parameters,
    TypeName result,
    boolean varargs,
    boolean overloaded,
    int line,
    Typing typing) {

  /** How a member is used. */
  public enum Kind {
    CONSTRUCTOR,
    /** Of an inner class: its first parameter is the enclosing object. */
    INNER_CONSTRUCTOR,
    CONSTANT,
    STATIC_METHOD,
    METHOD,
    /** Reads a field of an object. */
    FIELD,
    /** Gives a field of an object its one argument. */
    ASSIGNMENT,
    /** The same for a field that only a container, or Mockito in its place, can reach. */
    INJECTION,
    /** Gives its one argument, so that later calls can share that value. */
    VARIABLE,
    /** Stands for the freshly initialised class, the only start under the STATIC convention. */
    INITIALISER
  }

  /** A variable of a type. The name is a hint for source, and may be empty. */
  public static Member variable(TypeName type, String name) {
    List<TypeName> types = List.of(type);
    return new Member(
        Kind.VARIABLE,
        type,
        type.binary(),
        name,
        types,
        type,
        false,
        false,
        0,
        new Typing(types, List.of(), type, List.of(), false));
  }

  public boolean hasReceiver() {
    return kind == Kind.METHOD
        || kind == Kind.FIELD
        || kind == Kind.ASSIGNMENT
        || kind == Kind.INJECTION;
  }

  public boolean isEquals() {
    return kind == Kind.METHOD
        && name.equals("equals")
        && parameters.size() == 1
        && parameters.get(0).binary().equals("java.lang.Object");
  }

  /** Whether it is {@code equals}, {@code hashCode} or {@code toString}. */
  public boolean overridesObject() {
    return isEquals()
        || kind == Kind.METHOD
            && parameters.isEmpty()
            && (name.equals("hashCode") || name.equals("toString"));
  }

  /** With simple type names: {@code withdraw(int)}, {@code Account(String)}, {@code ZERO}. */
  public String signature() {
    if (kind == Kind.CONSTANT
        || kind == Kind.INITIALISER
        || kind == Kind.FIELD
        || kind == Kind.VARIABLE) {
      return name;
    }
    StringJoiner signature = new StringJoiner(", ", name + "(", ")");
    for (TypeName parameter : parameters) {
      signature.add(parameter.simple());
    }
    return signature.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Member that
        && (this == that
            || kind == that.kind
                && name.equals(that.name)
                && owner.equals(that.owner)
                && parameters.equals(that.parameters));
  }

  @Override
  public int hashCode() {
    return 31 * name.hashCode() + owner.hashCode();
  }
}
