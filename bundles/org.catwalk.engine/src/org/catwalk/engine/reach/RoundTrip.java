package org.catwalk.engine.reach;

import java.io.Serializable;
import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.protocol.Members;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Serialises the object under test and reads it back, which no change of one call would lead to.
 *
 * @param steps the calls that do it, still without receivers and arguments
 */
record RoundTrip(Shape subject, List<Call> steps) {
  private static final Set<String> HOOKS =
      Set.of("readObject", "writeObject", "readResolve", "writeReplace", "readExternal");

  /** The function makes a member an operation, and gives null if it may not be called. */
  static @Nullable RoundTrip of(
      Program program, Shape subject, BiFunction<Members, Executable, @Nullable Call> operation) {
    if (!Serializable.class.isAssignableFrom(subject.raw())
        || program.parse(program.target()).methods.stream()
            .noneMatch(method -> HOOKS.contains(method.name))) {
      return null;
    }
    List<Call> steps = new ArrayList<>();
    for (String step :
        List.of(
            "ByteArrayOutputStream()",
            "ObjectOutputStream(java.io.OutputStream)",
            "ObjectOutputStream.writeObject(",
            "ByteArrayOutputStream.toByteArray(",
            "ByteArrayInputStream(byte[])",
            "ObjectInputStream(java.io.InputStream)",
            "ObjectInputStream.readObject(")) {
      String name = "java.io." + step.replaceFirst("\\W.*", "");
      Members members =
          new Members(program, Shape.of(program.load(new TypeName(name, name, List.of(), null))));
      Call call =
          operation.apply(
              members,
              members.visible().stream()
                  .filter(member -> member.toString().contains(" java.io." + step))
                  .findFirst()
                  .orElseThrow());
      if (call == null) {
        return null;
      }
      steps.add(call);
    }
    return new RoundTrip(subject, steps);
  }

  /** The calls, and then the trip of the object that the first gave. */
  List<Call> after(List<Call> calls) {
    List<Call> trip = new ArrayList<>(calls);
    int first = calls.size();
    if (calls.get(0).member().typing().result().binary().equals(subject.raw().getName())
        && calls.stream().noneMatch(call -> call.member().equals(steps.get(0).member()))) {
      int[] receivers = {0, 0, first + 1, first, 0, 0, first + 5};
      int[] arguments = {-1, first, 0, -1, first + 3, first + 4, -1};
      for (int i = 0; i < steps.size(); i++) {
        trip.add(
            new Call(
                steps.get(i).operation(),
                steps.get(i).member(),
                receivers[i],
                arguments[i] < 0 ? List.of() : List.of(new Value.Earlier(arguments[i]))));
      }
    }
    return trip;
  }
}
