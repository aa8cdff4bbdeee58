package org.catwalk.engine.state;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Date;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.catwalk.engine.probe.StandIn;
import org.eclipse.jdt.annotation.Nullable;

/** Where the objects of one class keep their state. */
final class Layout {
  /** What a fingerprint reads in place of the JDK's fields. */
  enum Content {
    FIELDS,
    ELEMENTS,
    ENTRIES,
    TEXT,
    TIME
  }

  /** In the JDK's classes: bookkeeping and caches that no caller can see. */
  private static final Set<String> UNSEEN =
      Set.of(
          "modCount",
          "expectedModCount",
          "keySet",
          "values",
          "entrySet",
          "threadLocalHashCode",
          "readHolds",
          "cachedHoldCounter",
          "firstReaderHoldCount",
          "address");

  private static final ClassValue<Layout> LAYOUTS =
      new ClassValue<>() {
        @Override
        protected Layout computeValue(@Nullable Class<?> type) {
          return new Layout(Objects.requireNonNull(type));
        }
      };

  final Class<?> type;
  final Nature nature;
  final Content content;

  /** Stands for the class, and is the same in every lane. */
  long hash;

  /** The offsets of the four-byte words that hold a primitive field which can change. */
  final long[] mutableWords;

  final long[] mutableReferences;
  final long[] finalReferences;

  /** What a fingerprint reads: whole words, the bytes of narrower fields, and references. */
  final long[] words;

  final long[] bytes;

  /** These are read as numbers, because NaN has many bit patterns. */
  final long[] floats;

  final long[] doubles;
  final long[] references;

  final String displayName;

  private final boolean wrapper;

  /** The first few of the fields that the user's own classes declare, made accessible. */
  final List<Field> shownFields = new ArrayList<>();

  private Layout(Class<?> type) {
    this.type = type;
    nature = Nature.of(type);
    content =
        nature == Nature.PLAIN && (Nature.isJdk(type) || inheritsItsContent(type))
            ? content(type)
            : Content.FIELDS;
    wrapper =
        type.getName().startsWith("java.util.Collections$")
            || type.getName().startsWith("java.util.Abstract");
    // The name of a proxy's class differs from lane to lane.
    hash = StandIn.class.isAssignableFrom(type) ? 1 : Hashing.of(type.getName());
    displayName =
        type.isHidden()
            ? "a lambda"
            : type.isAnonymousClass()
                ? type.getName().substring(type.getName().lastIndexOf('.') + 1)
                : type.getSimpleName();
    Offsets mutableWordList = new Offsets();
    Offsets mutableReferenceList = new Offsets();
    Offsets finalReferenceList = new Offsets();
    Offsets wordList = new Offsets();
    Offsets byteList = new Offsets();
    Offsets floatList = new Offsets();
    Offsets doubleList = new Offsets();
    Offsets referenceList = new Offsets();
    for (Field field :
        nature == Nature.PLAIN || nature == Nature.FOREIGN ? fields(type) : List.<Field>of()) {
      long offset = Memory.RAW.objectFieldOffset(field);
      boolean mutable = !Modifier.isFinal(field.getModifiers());
      boolean seen =
          !Nature.isJdk(field.getDeclaringClass())
              || (content == Content.FIELDS || wrapper) && !UNSEEN.contains(field.getName());
      if (shownFields.size() < 6
          && !Nature.isJdk(field.getDeclaringClass())
          && !field.isSynthetic()
          && !type.isHidden()) {
        field.setAccessible(true);
        shownFields.add(field);
      }
      if (!field.getType().isPrimitive()) {
        (mutable ? mutableReferenceList : finalReferenceList).add(offset, true);
        referenceList.add(offset, seen);
        continue;
      }
      floatList.add(offset, seen && field.getType() == float.class);
      doubleList.add(offset, seen && field.getType() == double.class);
      boolean whole = field.getType() != float.class && field.getType() != double.class;
      int width = width(field.getType());
      for (int i = 0; i < width; i += width < 4 ? 1 : 4) {
        mutableWordList.add(offset + i & ~3L, mutable);
        (width < 4 ? byteList : wordList).add(offset + i, seen && whole);
      }
    }
    mutableWords = mutableWordList.toArray();
    mutableReferences = mutableReferenceList.toArray();
    finalReferences = finalReferenceList.toArray();
    words = wordList.toArray();
    bytes = byteList.toArray();
    floats = floatList.toArray();
    doubles = doubleList.toArray();
    references = referenceList.toArray();
  }

  static Layout of(Class<?> type) {
    return LAYOUTS.get(type);
  }

  /** For one of the JDK's collections: whether it is a wrapper around one of the user's. */
  boolean mayRunUsersCode(Object collection) {
    for (int i = 0; wrapper && i < references.length; i++) {
      Object wrapped = Memory.RAW.getReference(collection, references[i]);
      if (wrapped != collection
          && (wrapped instanceof Collection || wrapped instanceof Map)
          && (!Nature.isJdk(wrapped.getClass())
              || of(wrapped.getClass()).mayRunUsersCode(wrapped))) {
        return true;
      }
    }
    return false;
  }

  private static List<Field> fields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> owner = type;
        owner != null && Nature.of(owner) != Nature.ACTIVE;
        owner = owner.getSuperclass()) {
      // These belong to the JVM: it links references and fills in stack traces when it likes.
      if (owner != Throwable.class && !owner.getName().startsWith("java.lang.ref.")) {
        for (Field field : owner.getDeclaredFields()) {
          if (!Modifier.isStatic(field.getModifiers())
              && (owner != Enum.class || field.getName().equals("ordinal"))) {
            fields.add(field);
          }
        }
      }
    }
    return fields;
  }

  /** Whether it extends one of the JDK's collections, and leaves iterating to that. */
  private static boolean inheritsItsContent(Class<?> type) {
    if (!(Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type))) {
      return false;
    }
    try {
      Class<?> iterating =
          type.getMethod(Map.class.isAssignableFrom(type) ? "entrySet" : "iterator")
              .getDeclaringClass();
      return Nature.isJdk(iterating) && !Modifier.isAbstract(iterating.getModifiers());
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Content content(Class<?> type) {
    if (Collection.class.isAssignableFrom(type)) {
      return Content.ELEMENTS;
    } else if (Map.class.isAssignableFrom(type)) {
      return Content.ENTRIES;
    } else if (type == StringBuilder.class || type == StringBuffer.class || type == BitSet.class) {
      return Content.TEXT;
    }
    return type == Date.class ? Content.TIME : Content.FIELDS;
  }

  private static int width(Class<?> primitive) {
    if (primitive == long.class || primitive == double.class) {
      return 8;
    } else if (primitive == int.class || primitive == float.class) {
      return 4;
    }
    return primitive == char.class || primitive == short.class ? 2 : 1;
  }

  private static final class Offsets {
    private final Set<Long> offsets = new LinkedHashSet<>();

    void add(long offset, boolean wanted) {
      if (wanted) {
        offsets.add(offset);
      }
    }

    long[] toArray() {
      long[] array = new long[offsets.size()];
      int size = 0;
      for (long offset : offsets) {
        array[size++] = offset;
      }
      return array;
    }
  }
}
