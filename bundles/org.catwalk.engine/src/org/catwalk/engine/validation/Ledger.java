package org.catwalk.engine.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.catwalk.engine.oracle.Entry;
import org.catwalk.engine.oracle.Term;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.state.Hashing;
import org.eclipse.jdt.annotation.Nullable;

/** The oracle as a tree of calls, and what this run has asked so far. Lanes only read it. */
final class Ledger {
  /** An oracle must leave the next run, which holds all of it, most of the heap. */
  private static final int HEAP_PER_ENTRY = 1_250;

  final Case root = new Case(0, null, new Call[0]);

  /** By the reason why they cannot be replayed. */
  final Map<String, List<Entry>> stale = new TreeMap<>();

  private final Map<Long, @Nullable Case> cases = new HashMap<>();

  /** For each sequence that was asked about, the cycle in which it was. */
  private final Map<Long, Integer> asked = new ConcurrentHashMap<>();

  /** For a position and an operation, the prefixes after which the oracle knows it. */
  private final Map<List<Integer>, Set<Case>> surveyed = new HashMap<>();

  /** How many more entries questions may propose. A deep run could come up with millions. */
  private volatile long room;

  private record Reading(@Nullable Call call, long hash, @Nullable String gone) {}

  Ledger(List<Entry> entries, CallReader reader, CallSpeller speller, long heap) {
    room = heap / HEAP_PER_ENTRY - entries.size();
    List<Map<String, Reading>> readings = List.of(new HashMap<>(), new HashMap<>());
    for (Entry entry : entries) {
      List<Reading> calls = new ArrayList<>();
      for (String text : entry.calls()) {
        boolean start = calls.isEmpty();
        calls.add(
            readings
                .get(start ? 0 : 1)
                .computeIfAbsent(text, key -> read(text, start, reader, speller)));
      }
      enter(entry, calls);
    }
    root.tree()
        .forEach(
            known ->
                known.children.sort(Comparator.comparingInt(child -> child.call().operation())));
  }

  private static Reading read(String text, boolean start, CallReader reader, CallSpeller speller) {
    try {
      Call call = reader.read(Term.of(text), start);
      return new Reading(call, call == null ? 0 : Hashing.of(speller.spell(call)), null);
    } catch (GoneException e) {
      return new Reading(null, 0, e.getMessage());
    }
  }

  private void enter(Entry entry, List<Reading> calls) {
    for (int i = 0; i < calls.size(); i++) {
      Call call = calls.get(i).call;
      String gone =
          call != null && !call.arguments().isEmpty() && call.uses().length() > i
              ? "It uses the result of a later call"
              : calls.get(i).gone;
      if (gone != null) {
        addStale(gone, entry);
        return;
      }
    }
    if (calls.stream().anyMatch(reading -> reading.call == null)) {
      return;
    }
    Case at = root;
    for (Reading reading : calls) {
      at = child(at, Objects.requireNonNull(reading.call), reading.hash);
    }
    if (at.entry == null || at.is(Entry.Ruling.LIKEWISE)) {
      at.entry = entry;
    }
    surveyed
        .computeIfAbsent(List.of(at.position(), at.call().operation()), key -> new HashSet<>())
        .add(Objects.requireNonNull(at.parent));
  }

  private Case child(Case parent, Call call, long hash) {
    long key = Case.key(parent.key, hash);
    Case child = cases.get(key);
    if (child == null) {
      Call[] path = Arrays.copyOf(parent.path, parent.path.length + 1);
      path[parent.path.length] = call;
      child = new Case(key, parent, path);
      cases.put(key, child);
      parent.children.add(child);
    }
    return child;
  }

  void addStale(String reason, Entry entry) {
    stale.computeIfAbsent(reason, key -> new ArrayList<>()).add(entry);
  }

  @Nullable
  Case find(long key) {
    return key == root.key ? root : cases.get(key);
  }

  /** After how many prefixes of this length the oracle knows the operation. */
  int surveyed(int position, int operation) {
    return surveyed.getOrDefault(List.of(position, operation), Set.of()).size();
  }

  /** False when it was asked before, or there is no room for it. */
  boolean ask(Candidate candidate, int cycle) {
    if (isFull() || isAsked(candidate.key())) {
      return false;
    }
    asked.put(candidate.key(), cycle);
    room -= 1 + candidate.likewise().size();
    return true;
  }

  /** Only earlier cycles count, since lanes work through one cycle in any order. */
  boolean wasAsked(long key, int cycle) {
    return asked.getOrDefault(key, cycle) < cycle;
  }

  boolean isAsked(long key) {
    return asked.containsKey(key);
  }

  boolean isFull() {
    return room <= 0;
  }
}
