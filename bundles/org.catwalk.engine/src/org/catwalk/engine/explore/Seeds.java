package org.catwalk.engine.explore;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.catwalk.engine.probe.Gauge;
import org.catwalk.engine.reach.Search;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.store.Block;
import org.catwalk.engine.store.BlockFile;
import org.catwalk.engine.wire.Message;

/** The sequences of the cycles with which the search beyond them begins. */
final class Seeds {
  private static final int FROM_EACH_CYCLE = 600;

  private final BlockFile file;
  private final List<List<Message.Stored>> cycles = new ArrayList<>();

  /** The blocks in which some branch was taken for the first time. */
  private final List<Message.Stored> pioneers = new ArrayList<>();

  private final BitSet covered = new BitSet();

  Seeds(BlockFile file) {
    this.file = file;
  }

  void add(Message.Stored block, BitSet taken) {
    while (cycles.size() <= block.cycle()) {
      cycles.add(new ArrayList<>());
    }
    cycles.get(block.cycle()).add(block);
    int known = covered.cardinality();
    covered.or(taken);
    if (covered.cardinality() > known) {
      pioneers.add(block);
    }
  }

  /** Some from each of the first cycles, evenly spread. Where blocks begin plays no part. */
  List<List<Call>> spread() throws IOException {
    List<List<Call>> seeds = new ArrayList<>();
    for (List<Message.Stored> blocks : cycles.subList(0, Math.min(4, cycles.size()))) {
      long stride = blocks.stream().mapToLong(Message.Stored::rows).sum() / FROM_EACH_CYCLE | 1;
      long first = 0;
      for (Message.Stored stored : blocks) {
        Block.Reader reader = file.read(stored).reader();
        for (long row = Math.floorMod(-first, stride); row < stored.rows(); row += stride) {
          seeds.add(callsOf(reader.sequence((int) row)));
        }
        first += stored.rows();
      }
    }
    return seeds;
  }

  /** The first sequences of the cycles, in canonical order. */
  List<List<Call>> first(int count) throws IOException {
    List<List<Call>> sequences = new ArrayList<>();
    for (Message.Stored stored : cycles.stream().flatMap(List::stream).toList()) {
      Block.Reader reader = sequences.size() < count ? file.read(stored).reader() : null;
      for (int row = 0; reader != null && row < stored.rows() && sequences.size() < count; row++) {
        sequences.add(callsOf(reader.sequence(row)));
      }
    }
    return sequences;
  }

  /** Gives the search the first sequence that took each branch which it has not taken itself. */
  void complete(Search search) throws IOException {
    BitSet missing = (BitSet) covered.clone();
    for (Message.Stored stored : pioneers) {
      missing.stream()
          .filter(probe -> search.archive.isMet(Gauge.passing(probe)))
          .boxed()
          .toList()
          .forEach(missing::clear);
      Block.Reader reader = missing.isEmpty() ? null : file.read(stored).reader();
      for (int row = 0; reader != null && row < stored.rows() && !missing.isEmpty(); row++) {
        List<Call> calls = callsOf(reader.sequence(row));
        if (search.isAllowed(calls)
            && (search.player.play(calls) || !search.player.isSpoilt())
            && missing.stream()
                .anyMatch(probe -> search.gauge().distance(Gauge.passing(probe)) == 0)) {
          search.run(calls);
          missing.stream()
              .filter(probe -> search.gauge().distance(Gauge.passing(probe)) == 0)
              .boxed()
              .toList()
              .forEach(missing::clear);
        }
      }
    }
  }

  static List<Call> callsOf(Sequence sequence) {
    List<Call> calls = sequence.calls();
    return calls.get(0).member().kind() != Member.Kind.INITIALISER
        ? calls
        : calls.stream().skip(1).map(call -> call.renumbered(old -> old - 1)).toList();
  }
}
