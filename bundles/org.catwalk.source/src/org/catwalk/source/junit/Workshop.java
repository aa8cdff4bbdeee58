package org.catwalk.source.junit;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.catwalk.engine.results.Suite;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.source.syntax.Declarations;
import org.catwalk.source.syntax.Expressions;
import org.catwalk.source.syntax.Imports;
import org.catwalk.source.syntax.Statements;
import org.eclipse.jdt.core.dom.Expression;

/** What all parts of one test class are made with, and the helpers that they turn out to need. */
final class Workshop {
  final Suite suite;
  final Dialect dialect;
  final Expressions nodes;
  final Statements statements;
  final Declarations declarations;

  private final Set<String> taken;
  private final Map<String, String> helperNames = new HashMap<>();

  Workshop(Suite suite, Dialect dialect, Surroundings surroundings) {
    this.suite = suite;
    this.dialect = dialect;
    taken = new HashSet<>(surroundings.members());
    nodes =
        new Expressions(
            new Imports(suite.testPackage(), dialect.classExists(), surroundings.meanings()),
            dialect.level());
    statements = new Statements(nodes);
    declarations = new Declarations(nodes);
    // The class under test has the first claim to its simple name.
    nodes.imports().claim(suite.subject());
  }

  /** The name of a member that serves tests. Asking for it is what puts the member in the class. */
  String helper(String key, String wish) {
    return helperNames.computeIfAbsent(
        key,
        unnamed -> {
          String name = wish;
          for (int number = 2; !taken.add(name); number++) {
            name = wish + number;
          }
          return name;
        });
  }

  boolean needs(String key) {
    return helperNames.containsKey(key);
  }

  /** How the file names one of the JDK's classes. */
  String name(Class<?> type) {
    return nodes.imports().name(TypeName.of(type));
  }

  Expression assertion(String method, Expression... arguments) {
    return nodes.imported(dialect.junit("Assertions", "Assert"), method, arguments);
  }
}
