package org.catwalk.engine.explore;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import org.catwalk.engine.store.BlockFile;
import org.catwalk.engine.store.Prefixes;
import org.catwalk.engine.wire.Message;

/** Cuts a cycle into tasks, reading the last cycle's blocks one at a time as they are needed. */
final class Frontier {
  /** Enough to make a block's tables negligible, and few enough to unpack in a millisecond. */
  private static final int UNITS = 1 << 16;

  private final Cycle cycle;
  private final BlockFile file;
  private final Iterator<Message.Stored> blocks;
  private Prefixes prefixes;
  private long firstPrefix;
  private long next;

  Frontier(Cycle cycle, BlockFile file, List<Message.Stored> previous) {
    this.cycle = cycle;
    this.file = file;
    blocks = previous.iterator();
    prefixes = cycle.index() == 0 ? Prefixes.EMPTY_SEQUENCE : Prefixes.NONE;
  }

  /** The units not yet handed out. */
  long remaining() {
    return cycle.units() - next;
  }

  Task next() {
    while (next == end()) {
      firstPrefix += prefixes.count();
      try {
        prefixes = file.read(blocks.next()).extended();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    long from = next;
    next = Math.min(from + UNITS, end());
    return new Task(cycle, prefixes, firstPrefix, from, next);
  }

  private long end() {
    return (firstPrefix + prefixes.count()) * cycle.operations();
  }
}
