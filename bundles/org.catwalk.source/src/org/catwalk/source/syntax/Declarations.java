package org.catwalk.source.syntax;

import java.util.List;
import org.catwalk.engine.sequence.Literals;
import org.catwalk.engine.sequence.TypeName;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.Annotation;
import org.eclipse.jdt.core.dom.ArrayInitializer;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.ImportDeclaration;
import org.eclipse.jdt.core.dom.Javadoc;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.PackageDeclaration;
import org.eclipse.jdt.core.dom.SingleMemberAnnotation;
import org.eclipse.jdt.core.dom.SingleVariableDeclaration;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.TagElement;
import org.eclipse.jdt.core.dom.TextElement;
import org.eclipse.jdt.core.dom.TypeDeclaration;

/** Members, classes and files as JDT nodes. */
public record Declarations(Expressions nodes) {
  /** One that returns nothing. */
  public MethodDeclaration method(
      String name,
      List<SingleVariableDeclaration> parameters,
      List<TypeName> exceptions,
      List<Statement> body) {
    MethodDeclaration method = nodes.ast.newMethodDeclaration();
    method.setName(nodes.ast.newSimpleName(name));
    Expressions.fill(method.parameters(), parameters);
    Expressions.fill(method.thrownExceptionTypes(), exceptions.stream().map(nodes::type).toList());
    method.setBody(new Statements(nodes).block(body));
    return method;
  }

  /** A field, method or class whose text is mostly fixed. */
  public BodyDeclaration parsed(String member) {
    ASTParser parser = Parsing.parser(member, false);
    parser.setKind(ASTParser.K_CLASS_BODY_DECLARATIONS);
    TypeDeclaration holder = (TypeDeclaration) parser.createAST(null);
    return (BodyDeclaration)
        ASTNode.copySubtree(nodes.ast, (ASTNode) holder.bodyDeclarations().get(0));
  }

  /** Adds an annotation after those that are there, with any number of strings as its value. */
  public void annotate(List<?> modifiers, TypeName type, List<String> values) {
    Annotation annotation = nodes.ast.newMarkerAnnotation();
    if (!values.isEmpty()) {
      SingleMemberAnnotation valued = nodes.ast.newSingleMemberAnnotation();
      List<Expression> texts = values.stream().map(nodes::literal).toList();
      ArrayInitializer several = nodes.ast.newArrayInitializer();
      Expressions.fill(several.expressions(), texts.size() == 1 ? List.of() : texts);
      valued.setValue(texts.size() == 1 ? texts.get(0) : several);
      annotation = valued;
    }
    annotation.setTypeName(nodes.ast.newName(nodes.imports.name(type)));
    int annotations = Parsing.nodes(modifiers, Annotation.class).size();
    Expressions.fill(modifiers.subList(0, annotations), List.of(annotation));
  }

  public void publish(BodyDeclaration declaration) {
    Expressions.fill(
        declaration.modifiers(),
        List.of(
            nodes.ast.newModifier(
                org.eclipse.jdt.core.dom.Modifier.ModifierKeyword.PUBLIC_KEYWORD)));
  }

  /** Whatever the text holds, it stays a comment in ASCII. */
  public void document(BodyDeclaration declaration, String text) {
    StringBuilder html = new StringBuilder();
    for (int point : Literals.oneLine(text).replace("*/", "* /").codePoints().toArray()) {
      boolean plain = point < 0x80 && "\\<>&@".indexOf(point) < 0;
      html.append(plain ? Character.toString(point) : "&#" + point + ";");
    }
    TextElement element = nodes.ast.newTextElement();
    element.setText(html.toString());
    TagElement description = nodes.ast.newTagElement();
    Expressions.fill(description.fragments(), List.of(element));
    Javadoc javadoc = nodes.ast.newJavadoc();
    Expressions.fill(javadoc.tags(), List.of(description));
    declaration.setJavadoc(javadoc);
  }

  public TypeDeclaration type(String name, List<BodyDeclaration> members) {
    TypeDeclaration type = nodes.ast.newTypeDeclaration();
    type.setName(nodes.ast.newSimpleName(name));
    Expressions.fill(type.bodyDeclarations(), members);
    return type;
  }

  /** With the imports that all nodes made so far need. */
  public CompilationUnit unit(String packageName, TypeDeclaration type) {
    CompilationUnit unit = nodes.ast.newCompilationUnit();
    if (!packageName.isEmpty()) {
      PackageDeclaration home = nodes.ast.newPackageDeclaration();
      home.setName(nodes.ast.newName(packageName));
      unit.setPackage(home);
    }
    nodes.imports.methods().forEach(method -> addImport(unit, method, true));
    nodes.imports.types().forEach(name -> addImport(unit, name, false));
    Expressions.fill(unit.types(), List.of(type));
    return unit;
  }

  private void addImport(CompilationUnit unit, String name, boolean isStatic) {
    ImportDeclaration declaration = nodes.ast.newImportDeclaration();
    declaration.setName(nodes.ast.newName(name));
    declaration.setStatic(isStatic);
    Expressions.fill(unit.imports(), List.of(declaration));
  }
}
