package org.catwalk.engine.state;

import java.util.Arrays;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/** Saved values of instance fields, in flat arrays that are swept once for every sequence. */
final class FieldValues {
  private Object[] wordHolders = {};

  /** Each has an offset in its upper half and a value in its lower. */
  private long[] words = {};

  private int wordCount;

  /** Holders and values, in turn. */
  private @Nullable Object[] references = {};

  private long[] referenceOffsets = {};
  private int referenceCount;

  void clear() {
    wordCount = 0;
    referenceCount = 0;
  }

  void saveWords(Object holder, long[] offsets) {
    if (wordCount + offsets.length > words.length) {
      words = Arrays.copyOf(words, 2 * (wordCount + offsets.length));
      wordHolders = Arrays.copyOf(wordHolders, words.length);
    }
    for (long offset : offsets) {
      wordHolders[wordCount] = holder;
      words[wordCount++] = offset << 32 | Memory.RAW.getInt(holder, offset) & 0xFFFFFFFFL;
    }
  }

  @Nullable
  Object saveReference(Object holder, long offset) {
    if (referenceCount == referenceOffsets.length) {
      referenceOffsets = Arrays.copyOf(referenceOffsets, 2 * referenceCount + 16);
      references = Arrays.copyOf(references, 2 * referenceOffsets.length);
    }
    Object value = Memory.RAW.getReference(holder, offset);
    references[2 * referenceCount] = holder;
    references[2 * referenceCount + 1] = value;
    referenceOffsets[referenceCount++] = offset;
    return value;
  }

  boolean differs() {
    for (int i = 0; i < wordCount; i++) {
      if (Memory.RAW.getInt(wordHolders[i], words[i] >>> 32) != (int) words[i]) {
        return true;
      }
    }
    for (int i = 0; i < referenceCount; i++) {
      if (Memory.RAW.getReference(Objects.requireNonNull(references[2 * i]), referenceOffsets[i])
          != references[2 * i + 1]) {
        return true;
      }
    }
    return false;
  }

  /** It works on locals, since the JIT compiler reads every field anew after a raw write. */
  void restore() {
    Object[] holders = wordHolders;
    long[] saved = words;
    for (int i = wordCount - 1; i >= 0; i--) {
      long word = saved[i];
      Memory.RAW.putInt(holders[i], word >>> 32, (int) word);
    }
    @Nullable Object[] pairs = references;
    long[] offsets = referenceOffsets;
    for (int i = referenceCount - 1; i >= 0; i--) {
      Object holder = Objects.requireNonNull(pairs[2 * i]);
      Object value = pairs[2 * i + 1];
      long offset = offsets[i];
      if (Memory.RAW.getReference(holder, offset) != value) {
        Memory.RAW.putReference(holder, offset, value);
      }
    }
  }
}
