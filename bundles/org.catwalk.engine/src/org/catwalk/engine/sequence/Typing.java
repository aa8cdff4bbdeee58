package org.catwalk.engine.sequence;

import java.util.List;

/**
 * What source that uses a member must know of it. Type variables are replaced as its owner fixes
 * them, and wildcards are kept.
 *
 * @param names of the parameters; empty when the class file does not hold them
 * @param result the narrowest type that a test can declare to hold it
 * @param exceptions the checked ones that it declares
 */
public record Typing(
    List<TypeName> parameters,
    List<String> names,
    TypeName result,
    List<TypeName> exceptions,
    boolean deprecated) {}
