package org.catwalk.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.catwalk.source.syntax.Parsing;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.ASTVisitor;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.Javadoc;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.Name;
import org.eclipse.jdt.core.dom.RecordDeclaration;
import org.eclipse.jdt.core.dom.SingleVariableDeclaration;
import org.eclipse.jdt.core.dom.TagElement;
import org.eclipse.jdt.core.dom.TypeParameter;

/** Reads the {@code @throws} and {@code @exception} tags of a source file. */
final class ThrowsTags extends ASTVisitor {
  private final List<DocumentedMethod> methods = new ArrayList<>();
  private final Set<String> variables = new HashSet<>();

  private ThrowsTags() {}

  static List<DocumentedMethod> read(String source) {
    ASTParser parser = Parsing.parser(source, true);
    parser.setIgnoreMethodBodies(true);
    ThrowsTags tags = new ThrowsTags();
    parser.createAST(null).accept(tags);
    return tags.methods;
  }

  @Override
  public boolean visit(@Nullable TypeParameter variable) {
    variables.add(Objects.requireNonNull(variable).getName().getIdentifier());
    return false;
  }

  @Override
  public void endVisit(@Nullable MethodDeclaration declaration) {
    MethodDeclaration method = Objects.requireNonNull(declaration);
    Javadoc javadoc = method.getJavadoc();
    if (javadoc == null) {
      return;
    }
    Set<String> exceptions = new HashSet<>();
    for (Object element : javadoc.tags()) {
      if (element instanceof TagElement tag
          && (TagElement.TAG_THROWS.equals(tag.getTagName())
              || TagElement.TAG_EXCEPTION.equals(tag.getTagName()))
          && !tag.fragments().isEmpty()
          && tag.fragments().get(0) instanceof Name name) {
        exceptions.add(simple(name.getFullyQualifiedName()));
      }
    }
    List<?> declared =
        method.isCompactConstructor() && method.getParent() instanceof RecordDeclaration record
            ? record.recordComponents()
            : method.parameters();
    List<String> parameters =
        declared.stream()
            .map(parameter -> type((SingleVariableDeclaration) Objects.requireNonNull(parameter)))
            .toList();
    methods.add(
        new DocumentedMethod(
            owner(method),
            method.isConstructor() ? "<init>" : method.getName().getIdentifier(),
            parameters,
            exceptions));
  }

  private String type(SingleVariableDeclaration parameter) {
    String erased =
        simple(parameter.getType().toString().replaceAll("<.*>|@[\\w.]+(\\(.*?\\))?|\\s", ""));
    String element = erased.replace("[]", "");
    String brackets =
        erased.substring(element.length())
            + "[]".repeat(parameter.getExtraDimensions() + (parameter.isVarargs() ? 1 : 0));
    return (variables.contains(element) ? DocumentedMethod.VARIABLE : element) + brackets;
  }

  private static String owner(ASTNode member) {
    Deque<String> names = new ArrayDeque<>();
    for (ASTNode node = member.getParent(); node != null; node = node.getParent()) {
      if (node instanceof AbstractTypeDeclaration type) {
        names.push(type.getName().getIdentifier());
      }
    }
    return String.join("$", names);
  }

  private static String simple(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }
}
