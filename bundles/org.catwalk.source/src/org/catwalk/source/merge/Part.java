package org.catwalk.source.merge;

import java.util.Set;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.FieldDeclaration;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.VariableDeclarationFragment;

/**
 * A member of a test class, with the comments that belong to it.
 *
 * @param fingerprint a hash of it without its name, then one with it: a renamed test is an edited
 *     one, and yet is known not to be a new one
 * @param words the names that it refers to
 * @param runs whether JUnit calls it, which it does not with what only serves other members
 */
record Part(String name, int start, int end, String fingerprint, Set<String> words, boolean runs) {
  static Part of(BodyDeclaration member, CompilationUnit unit, String text) {
    int start = unit.getExtendedStartPosition(member);
    int end =
        start
            + text.substring(start, start + unit.getExtendedLength(member))
                .stripTrailing()
                .length();
    Tokens tokens = Tokens.of(text.substring(start, end));
    String name = name(member);
    boolean runs =
        member instanceof MethodDeclaration
            && !org.eclipse.jdt.core.dom.Modifier.isStatic(member.getModifiers());
    return new Part(
        name, start, end, tokens.without(name).hash() + tokens.hash(), tokens.words(), runs);
  }

  private static String name(BodyDeclaration member) {
    if (member instanceof MethodDeclaration method) {
      return method.getName().getIdentifier();
    } else if (member instanceof FieldDeclaration field) {
      return ((VariableDeclarationFragment) field.fragments().get(0)).getName().getIdentifier();
    }
    return member instanceof AbstractTypeDeclaration type ? type.getName().getIdentifier() : "";
  }

  /** The half of a fingerprint that does not depend on the name. */
  static String body(String fingerprint) {
    return fingerprint.substring(0, Tokens.HASH_LENGTH);
  }
}
