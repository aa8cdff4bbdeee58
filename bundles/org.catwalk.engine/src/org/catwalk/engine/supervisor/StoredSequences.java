package org.catwalk.engine.supervisor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.catwalk.engine.oracle.Review;
import org.catwalk.engine.results.Row;
import org.catwalk.engine.results.Sequences;
import org.catwalk.engine.store.Block;
import org.catwalk.engine.store.BlockFile;
import org.catwalk.engine.wire.Message;
import org.eclipse.jdt.annotation.Nullable;

/** Finds any row of a run among the blocks that its worker stored. */
final class StoredSequences implements Sequences {
  private final Path path;
  private final BlockFile file;
  private final Review review;

  /** For each cycle, its blocks by their first row. */
  private final List<NavigableMap<Long, Message.Stored>> cycles = new ArrayList<>();

  private Message.@Nullable Stored lastRead;
  private @Nullable Block lastBlock;
  private boolean closed;

  StoredSequences(Review review) throws IOException {
    this.review = review;
    path = Files.createTempFile("catwalk-", ".sequences");
    file = new BlockFile(path);
  }

  /** The questions that its rows depend on. */
  Review review() {
    return review;
  }

  Path path() {
    return path;
  }

  /** Removes the file's name, where the system allows, so that not even a kill leaves it behind. */
  void unlink() {
    path.toFile().delete();
  }

  synchronized void add(Message.Stored block) {
    while (cycles.size() <= block.cycle()) {
      cycles.add(new TreeMap<>());
    }
    NavigableMap<Long, Message.Stored> blocks = cycles.get(block.cycle());
    Map.Entry<Long, Message.Stored> last = blocks.lastEntry();
    blocks.put(last == null ? 0 : last.getKey() + last.getValue().rows(), block);
  }

  @Override
  public synchronized List<Row> rows(int cycle, long first, int count) {
    List<Row> rows = new ArrayList<>();
    while (!closed && cycle < cycles.size() && rows.size() < count) {
      long next = first + rows.size();
      Map.Entry<Long, Message.Stored> entry = cycles.get(cycle).floorEntry(next);
      if (entry == null || next - entry.getKey() >= entry.getValue().rows()) {
        break;
      }
      rows.addAll(
          read(entry.getValue())
              .rows(
                  (int) (next - entry.getKey()),
                  count - rows.size(),
                  mark -> review.verdict(mark.question(), mark.verdict())));
    }
    return rows;
  }

  private Block read(Message.Stored stored) {
    Block block = lastBlock;
    if (block == null || stored != lastRead) {
      try {
        block = file.read(stored);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      lastBlock = block;
      lastRead = stored;
    }
    return block;
  }

  @Override
  public synchronized void close() {
    closed = true;
    try {
      file.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      unlink();
    }
  }
}
