package org.catwalk.engine.store;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.wire.ByteSink;
import org.catwalk.engine.wire.ByteSource;
import org.catwalk.engine.wire.Encoder;
import org.eclipse.jdt.annotation.Nullable;

/** Packs the rows of one block. */
public final class BlockWriter {
  private final ByteSink entries = new ByteSink();
  private final List<Call> calls = new ArrayList<>();
  private final Map<Call, Integer> callNumbers = new HashMap<>();
  private final List<Object> outcomes = new ArrayList<>();
  private final Map<Object, Integer> outcomeNumbers = new HashMap<>();

  /** For each operation, one more than the number of its call without arguments. */
  private final int[] plainCalls;

  /** The oracle's marks, and each row's by its number; a run without an oracle gives none. */
  private final List<Mark> marks = new ArrayList<>(List.of(Mark.UNCHECKED));

  private final Map<Mark, Integer> markNumbers = new HashMap<>(Map.of(Mark.UNCHECKED, 0));
  private final ByteSink rowMarks = new ByteSink();

  private final int[] prefix;
  private int lastCall = -1;
  private int rows;

  public BlockWriter(int cycle, int operations) {
    plainCalls = new int[operations];
    prefix = new int[cycle];
    Arrays.fill(prefix, -1);
  }

  public int rows() {
    return rows;
  }

  /** Where the next row will begin, for {@link #withdraw}. */
  public int position() {
    return entries.size();
  }

  /** Begins the rows that follow these calls, of which the first {@code kept} have not changed. */
  public void prefix(Call[] path, int kept) {
    int shared = prefix.length > 0 && prefix[0] >= 0 ? kept : 0;
    entries.put(Header.PREFIX);
    entries.put(shared);
    for (int i = shared; i < prefix.length; i++) {
      prefix[i] = number(path[i]);
      entries.putUnsigned(prefix[i]);
    }
  }

  /**
   * Adds a row.
   *
   * @param outcome a string, a boxed primitive, a {@link Described} or a {@link Thrown}; null for a
   *     null result or a void method
   */
  public void row(Call call, @Nullable Object outcome, boolean extended, boolean varying) {
    rows++;
    int flags = (extended ? Header.EXTENDED : 0) | (varying ? Header.VARYING : 0);
    if (outcome == null) {
      header(call, flags | Header.VOID);
    } else if (outcome instanceof Boolean truth) {
      header(call, flags | (truth ? Header.TRUE : Header.FALSE));
    } else if (outcome instanceof Integer boxed) {
      int number = boxed;
      if (number >= 0 && number <= Header.CODE - Header.ZERO) {
        header(call, flags | Header.ZERO + number);
      } else {
        header(call, flags | Header.INT);
        entries.putSigned(number);
      }
    } else {
      wideRow(call, outcome, flags);
    }
  }

  private void wideRow(Call call, Object outcome, int flags) {
    if (outcome instanceof Long number) {
      header(call, flags | Header.LONG);
      entries.putSigned(number);
    } else if (outcome instanceof Double number) {
      header(call, flags | Header.DOUBLE);
      // Round numbers end in zero bits, which cost nothing once they come first.
      entries.putUnsigned(Long.reverse(Double.doubleToLongBits(number)));
    } else {
      header(call, flags | Header.LISTED);
      entries.putUnsigned(listed(outcome, outcomes, outcomeNumbers));
    }
  }

  public int number(Mark mark) {
    return listed(mark, marks, markNumbers);
  }

  /**
   * Marks the last row, by the mark's number; that of an unchecked row is 0. All get one, or none.
   */
  public void mark(int number) {
    rowMarks.putUnsigned(number);
  }

  /** Tells how many rows have each mark. */
  public void countMarks(ObjLongConsumer<Mark> consumer) {
    long[] counts = new long[marks.size()];
    for (ByteSource in = new ByteSource(rowMarks.buffer().array(), 0);
        in.position() < rowMarks.size(); ) {
      counts[in.getIndex()]++;
    }
    for (int i = 0; i < counts.length; i++) {
      consumer.accept(marks.get(i), counts[i]);
    }
  }

  /** Takes back the extension of the row that began at a position. */
  public void withdraw(int position) {
    entries.clearBits(position, Header.EXTENDED);
  }

  /** The finished block, as {@link Block} reads it. */
  public byte[] toBytes() {
    ByteSink head = new ByteSink();
    head.put(prefix.length);
    Encoder tables = new Encoder(head);
    tables.write(calls);
    tables.write(outcomes);
    head.putUnsigned(marks.size());
    for (Mark mark : marks) {
      head.put(mark.verdict().ordinal());
      head.putUnsigned(mark.question());
    }
    int marked = marks.size() > 1 ? rowMarks.size() : 0;
    head.putUnsigned(marked);
    return ByteBuffer.allocate(head.size() + marked + entries.size())
        .put(head.buffer())
        .put(rowMarks.buffer().limit(marked))
        .put(entries.buffer())
        .array();
  }

  private void header(Call call, int header) {
    int number = number(call);
    if (number == lastCall + 1) {
      entries.put(header);
    } else {
      entries.put(header | Header.NUMBERED);
      entries.putUnsigned(number);
    }
    lastCall = number;
  }

  private int number(Call call) {
    if (!call.arguments().isEmpty()) {
      return listed(call, calls, callNumbers);
    }
    if (plainCalls[call.operation()] == 0) {
      calls.add(call);
      plainCalls[call.operation()] = calls.size();
    }
    return plainCalls[call.operation()] - 1;
  }

  private static <T> int listed(T item, List<T> table, Map<T, Integer> numbers) {
    int number = numbers.getOrDefault(item, -1);
    if (number >= 0) {
      return number;
    }
    numbers.put(item, table.size());
    table.add(item);
    return table.size() - 1;
  }
}
