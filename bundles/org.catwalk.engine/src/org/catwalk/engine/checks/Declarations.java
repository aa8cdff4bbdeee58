package org.catwalk.engine.checks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.supervisor.Documentation;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Finds out whether an operation says, in its throws clause or Javadoc, that it may throw. */
final class Declarations {
  private final Program program;
  private final Documentation documentation;

  Declarations(Program program, Documentation documentation) {
    this.program = program;
    this.documentation = documentation;
  }

  boolean expect(Member member, Class<?> exception) {
    List<String> names = new ArrayList<>();
    // A bare Exception is about checked exceptions, and excuses no null dereference.
    for (Class<?> type = exception;
        type != null && type != Exception.class;
        type = type.getSuperclass()) {
      names.add(type.getSimpleName());
    }
    return expect(member.declarer(), member, names);
  }

  /** A method inherits the documentation of those that it overrides. */
  private boolean expect(String className, Member member, List<String> exceptions) {
    if (!program.isUsers(className)) {
      return false;
    }
    int hidden = member.kind() == Member.Kind.INNER_CONSTRUCTOR ? 1 : 0;
    String name =
        hidden == 1 || member.kind() == Member.Kind.CONSTRUCTOR ? "<init>" : member.name();
    for (MethodNode method : program.parse(className).methods) {
      if (method.name.equals(name)) {
        List<String> parameters =
            Arrays.stream(Type.getArgumentTypes(method.desc))
                .map(type -> simple(type.getClassName()))
                .toList();
        if (matches(parameters, member, !className.equals(member.declarer()))
            && (method.exceptions.stream()
                    .anyMatch(declared -> exceptions.contains(simple(declared)))
                || documentation.lists(
                    program.place(className, 0),
                    name,
                    parameters.subList(hidden, parameters.size()),
                    exceptions))) {
          return true;
        }
      }
    }
    return member.kind() == Member.Kind.METHOD
        && program.supertypes(className).stream()
            .anyMatch(supertype -> expect(supertype, member, exceptions));
  }

  /** In a supertype, Object may be the erasure of a type variable that the subtype has fixed. */
  private static boolean matches(List<String> parameters, Member member, boolean inherited) {
    return parameters.size() == member.parameters().size()
        && IntStream.range(0, parameters.size())
            .allMatch(
                i ->
                    parameters.get(i).equals(member.parameters().get(i).simple())
                        || inherited && parameters.get(i).equals("Object"));
  }

  private static String simple(String name) {
    return name.replaceFirst(".*[./$]", "");
  }
}
