package org.catwalk.engine.checks;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.catwalk.engine.instrument.Point;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.sequence.Member;

/** Reads stack traces as places in the user's source. */
public final class Stacks {
  private final Program program;

  public Stacks(Program program) {
    this.program = program;
  }

  /** The innermost of the user's frames or, when there is none, the start of the member. */
  public Place innermost(StackTraceElement[] stack, Member member) {
    for (StackTraceElement frame : stack) {
      if (isUsers(frame)) {
        return place(frame);
      }
    }
    return start(member);
  }

  /**
   * The first, by name and line, of the user's frames that recur; where the stack ran out is luck.
   */
  public Place recurring(StackTraceElement[] stack, Member member) {
    Map<String, StackTraceElement> recurring = new TreeMap<>();
    Set<String> met = new HashSet<>();
    for (int i = stack.length / 2; i < stack.length; i++) {
      String key = stack[i].getClassName() + ':' + (1_000_000 + stack[i].getLineNumber());
      if (!met.add(key) && isUsers(stack[i])) {
        recurring.put(key, stack[i]);
      }
    }
    return recurring.isEmpty()
        ? innermost(stack, member)
        : place(recurring.values().iterator().next());
  }

  public Place start(Member member) {
    return program.place(member.declarer(), member.line());
  }

  /** The place of a site's probe or, for any other probe, the start of the member. */
  public Place site(int probe, Member member) {
    return program.points().get(probe) instanceof Point.Site site
        ? site.code().at(site.line())
        : start(member);
  }

  /** The frames of the user's call: those above the generated class that made it. */
  static List<StackTraceElement> ofCall(StackTraceElement[] stack) {
    List<StackTraceElement> frames = new ArrayList<>();
    for (StackTraceElement frame : stack) {
      if (frame.getClassName().contains("$CatWalk")) {
        break;
      }
      frames.add(frame);
    }
    return frames;
  }

  boolean isUsers(StackTraceElement frame) {
    return frame.getModuleName() == null && program.isUsers(frame.getClassName());
  }

  private Place place(StackTraceElement frame) {
    return program.place(frame.getClassName(), Math.max(0, frame.getLineNumber()));
  }
}
