package org.catwalk.engine.state;

import java.util.Arrays;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/** Saved values of instance fields, in flat arrays that are swept once for every sequence. */
final class FieldValues {
  private Object[] wordHolders = {};
  private long[] wordOffsets = {};
  private int[] words = {};
  private int wordCount;

  private Object[] referenceHolders = {};
  private long[] referenceOffsets = {};
  private @Nullable Object[] references = {};
  private int referenceCount;

  void clear() {
    wordCount = 0;
    referenceCount = 0;
  }

  void saveWord(Object holder, long offset) {
    if (wordCount == words.length) {
      int length = 2 * wordCount + 16;
      wordHolders = Arrays.copyOf(wordHolders, length);
      wordOffsets = Arrays.copyOf(wordOffsets, length);
      words = Arrays.copyOf(words, length);
    }
    wordHolders[wordCount] = holder;
    wordOffsets[wordCount] = offset;
    words[wordCount++] = Memory.RAW.getInt(holder, offset);
  }

  @Nullable
  Object saveReference(Object holder, long offset) {
    if (referenceCount == references.length) {
      int length = 2 * referenceCount + 16;
      referenceHolders = Arrays.copyOf(referenceHolders, length);
      referenceOffsets = Arrays.copyOf(referenceOffsets, length);
      references = Arrays.copyOf(references, length);
    }
    Object value = Memory.RAW.getReference(holder, offset);
    referenceHolders[referenceCount] = holder;
    referenceOffsets[referenceCount] = offset;
    references[referenceCount++] = value;
    return value;
  }

  /** Whether any field has another value now; puts the saved ones back if asked to write. */
  boolean sweep(boolean write) {
    boolean differs = false;
    for (int i = 0; i < wordCount; i++) {
      // The null check tells the JIT compiler that this is no access outside the heap.
      Object holder = Objects.requireNonNull(wordHolders[i]);
      if (write) {
        Memory.RAW.putInt(holder, wordOffsets[i], words[i]);
      } else if (Memory.RAW.getInt(holder, wordOffsets[i]) != words[i]) {
        return true;
      }
    }
    for (int i = 0; i < referenceCount; i++) {
      Object holder = Objects.requireNonNull(referenceHolders[i]);
      if (Memory.RAW.getReference(holder, referenceOffsets[i]) != references[i]) {
        differs = true;
        if (write) {
          Memory.RAW.putReference(holder, referenceOffsets[i], references[i]);
        }
      }
    }
    return differs;
  }
}
