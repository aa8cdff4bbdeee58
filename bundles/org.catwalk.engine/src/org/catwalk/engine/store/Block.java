package org.catwalk.engine.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.catwalk.engine.results.Outcome;
import org.catwalk.engine.results.Row;
import org.catwalk.engine.results.Verdict;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Literals;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.wire.ByteSource;
import org.catwalk.engine.wire.Decoder;

/** Unpacks the rows of one block. */
public final class Block {
  private final byte[] bytes;
  private final int cycle;
  private final Call[] calls;
  private final List<?> outcomes;
  private final Mark[] marks;
  private final int firstMark;
  private final int firstEntry;

  public Block(byte[] bytes) {
    this.bytes = bytes;
    ByteSource in = new ByteSource(bytes, 0);
    cycle = in.get();
    Decoder tables = new Decoder(in);
    List<?> listed = tables.read(List.class);
    calls = listed.toArray(new Call[0]);
    outcomes = tables.read(List.class);
    marks = new Mark[in.getIndex()];
    Verdict[] verdicts = Verdict.values();
    for (int i = 0; i < marks.length; i++) {
      marks[i] = new Mark(verdicts[in.get()], in.getUnsigned());
    }
    int marked = in.getIndex();
    firstMark = in.position();
    firstEntry = firstMark + marked;
  }

  /** The function gives the verdict that a mark stands for by now. */
  public List<Row> rows(int first, int count, Function<Mark, Verdict> judge) {
    ByteSource numbers = new ByteSource(bytes, firstMark);
    List<Row> rows = new ArrayList<>();
    Cursor cursor = new Cursor();
    for (int row = 0; rows.size() < count && cursor.next(); row++) {
      Mark mark = marks[firstMark == firstEntry ? 0 : numbers.getIndex()];
      if (row >= first) {
        Outcome outcome = cursor.outcome();
        Verdict verdict =
            outcome.fault()
                ? Verdict.FAILED
                : mark.question() == 0 ? mark.verdict() : judge.apply(mark);
        rows.add(new Row(cursor.sequence(), outcome, cursor.has(Header.EXTENDED), verdict));
      }
    }
    return rows;
  }

  public Reader reader() {
    return new Reader();
  }

  /** Reads the sequences of chosen rows, in ascending order. */
  public final class Reader {
    private final Cursor cursor = new Cursor();
    private int at = -1;

    public Sequence sequence(int row) {
      for (; at < row; at++) {
        cursor.next();
      }
      return cursor.sequence();
    }
  }

  /** The sequences that the next cycle extends. */
  public Prefixes extended() {
    int length = cycle + 1;
    int[] numbers = new int[16 * length];
    int size = 0;
    for (Cursor cursor = new Cursor(); cursor.next(); ) {
      if (cursor.has(Header.EXTENDED)) {
        if (size == numbers.length) {
          numbers = Arrays.copyOf(numbers, 4 * size);
        }
        System.arraycopy(cursor.path, 0, numbers, size, length);
        size += length;
      }
    }
    return new Prefixes(calls, numbers, length, size / length);
  }

  private final class Cursor {
    private final ByteSource in = new ByteSource(bytes, firstEntry);
    private final int[] path = new int[cycle + 1];
    private int header;
    private long payload;

    Cursor() {
      path[cycle] = -1;
    }

    boolean next() {
      while (in.remaining() > 0) {
        header = in.get();
        if (header != Header.PREFIX) {
          path[cycle] = has(Header.NUMBERED) ? in.getIndex() : path[cycle] + 1;
          int code = header & Header.CODE;
          payload =
              code <= Header.LONG ? in.getSigned() : code <= Header.LISTED ? in.getUnsigned() : 0;
          return true;
        }
        for (int i = in.get(); i < cycle; i++) {
          path[i] = in.getIndex();
        }
      }
      return false;
    }

    boolean has(int flag) {
      return (header & flag) != 0;
    }

    Sequence sequence() {
      List<Call> sequence = new ArrayList<>(path.length);
      for (int number : path) {
        sequence.add(calls[number]);
      }
      return new Sequence(Collections.unmodifiableList(sequence));
    }

    Outcome outcome() {
      int code = header & Header.CODE;
      Object value =
          switch (code) {
            case Header.INT -> Integer.valueOf((int) payload);
            case Header.LONG -> Long.valueOf(payload);
            case Header.DOUBLE -> Double.valueOf(Double.longBitsToDouble(Long.reverse(payload)));
            case Header.LISTED -> Objects.requireNonNull(outcomes.get((int) payload));
            case Header.VOID ->
                new Described(calls[path[cycle]].member().result().isVoid() ? "void" : "null");
            case Header.FALSE, Header.TRUE -> Boolean.valueOf(code == Header.TRUE);
            default -> Integer.valueOf(code - Header.ZERO);
          };
      if (value instanceof Thrown thrown) {
        return new Outcome(false, thrown.text(), thrown.fault(), has(Header.VARYING));
      }
      String text = value instanceof Described described ? described.text() : Literals.of(value);
      return new Outcome(true, text, false, has(Header.VARYING));
    }
  }
}
