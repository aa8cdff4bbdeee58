package org.catwalk.source.syntax;

import java.util.List;
import java.util.Map;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTParser;

/** Parses Java without resolving it. */
public final class Parsing {
  private Parsing() {}

  /** For the latest Java that JDT knows. */
  public static ASTParser parser(String source, boolean readsJavadoc) {
    String level = JavaCore.latestSupportedJavaVersion();
    ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
    parser.setCompilerOptions(
        Map.of(
            JavaCore.COMPILER_SOURCE, level,
            JavaCore.COMPILER_COMPLIANCE, level,
            JavaCore.COMPILER_CODEGEN_TARGET_PLATFORM, level,
            JavaCore.COMPILER_DOC_COMMENT_SUPPORT,
                readsJavadoc ? JavaCore.ENABLED : JavaCore.DISABLED));
    parser.setSource(source.replace('\ufeff', ' ').toCharArray());
    return parser;
  }

  /** One of JDT's lists of nodes, which are all raw. */
  public static <T extends ASTNode> List<T> nodes(List<?> raw, Class<T> type) {
    return raw.stream().filter(type::isInstance).map(type::cast).toList();
  }
}
