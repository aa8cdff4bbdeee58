package org.catwalk.engine.laws;

import java.util.ArrayList;
import java.util.List;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.sequence.Value;

/** A live object, and the sequence that made it. */
record Specimen(Sequence sequence, Object object) {

  /** A sequence that makes some specimens, and then uses them. */
  static final class Scene {
    private final List<Call> calls = new ArrayList<>();
    private final List<Integer> starts = new ArrayList<>();

    Scene(List<Specimen> specimens) {
      for (Specimen specimen : specimens) {
        int start = calls.size();
        starts.add(start);
        for (Call call : specimen.sequence.calls()) {
          calls.add(call.renumbered(position -> start + position));
        }
      }
    }

    Value specimen(int number) {
      return new Value.Earlier(starts.get(number));
    }

    Scene call(int specimen, Member member, List<Value> arguments) {
      calls.add(new Call(-1, member, member.hasReceiver() ? starts.get(specimen) : 0, arguments));
      return this;
    }

    Sequence sequence() {
      return new Sequence(List.copyOf(calls));
    }
  }
}
