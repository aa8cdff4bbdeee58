package org.catwalk.engine.state;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.catwalk.engine.probe.Trace;

/**
 * The user's static fields that the current sequence has used. A field is saved just before its
 * first use, so fields that a sequence never mentions cost it nothing.
 */
public final class Statics {
  private final Trace trace;
  private final Fingerprinter fingerprinter;
  private final Map<Field, Root> roots = new HashMap<>();
  private final ArrayList<Root> touched = new ArrayList<>();

  /** One static field. */
  public static final class Root {
    private final Cell.Static cell;
    private final long name;
    private final Snapshot initial = new Snapshot();
    private final List<Integer> probes = new ArrayList<>();
    private long fingerprint;
    private boolean saved;
    private boolean inUse;

    private Root(Field field) {
      field.setAccessible(true);
      cell = new Cell.Static(field);
      name = Hashing.of(field.getDeclaringClass().getName() + '.' + field.getName());
    }
  }

  public Statics(Trace trace, int treeDepth) {
    this.trace = trace;
    fingerprinter = new Fingerprinter(treeDepth);
  }

  /**
   * Registers a field of an initialised class.
   *
   * @param probe the probe that announces its uses, or 0
   */
  public synchronized Root root(Field field, int probe) {
    Root root = roots.computeIfAbsent(field, Root::new);
    root.probes.add(probe);
    return root;
  }

  /** Must precede each use of the field, unless the trace knows the probe of that use. */
  public synchronized void touch(Root root) {
    setKnown(root, true);
    if (root.inUse) {
      return;
    }
    root.inUse = true;
    // An initialiser, or a change through another field, may have outdated what was saved.
    if (!root.saved || root.initial.differs()) {
      root.initial.clear();
      root.initial.addStatic(root.cell);
      root.fingerprint = root.initial.size() > 0 ? fingerprinter.of(root.cell.get()) : 0;
      root.saved = true;
    }
    // A constant stays in use for good, so that its probes never call again.
    if (root.initial.size() > 0) {
      touched.add(root);
    }
  }

  /** How many fields are in use. */
  public int count() {
    return touched.size();
  }

  public void addTo(Snapshot snapshot) {
    for (int i = 0; i < touched.size(); i++) {
      snapshot.addStatic(touched.get(i).cell);
    }
  }

  /** Whether a field that came into use after the first {@code count} has changed. */
  public boolean differAfter(int count) {
    for (int i = count; i < touched.size(); i++) {
      if (touched.get(i).initial.differs()) {
        return true;
      }
    }
    return false;
  }

  /** Gives the fields that came into use after the first {@code count} their initial values. */
  public void resetAfter(int count) {
    while (touched.size() > count) {
      Root root = touched.remove(touched.size() - 1);
      root.initial.restore();
      root.inUse = false;
      setKnown(root, false);
    }
  }

  /** Zero while every field has its initial content, whichever of them have been used. */
  public long fingerprint() {
    long sum = 0;
    for (int i = 0; i < touched.size(); i++) {
      Root root = touched.get(i);
      if (root.initial.differs()) {
        long now = fingerprinter.of(root.cell.get());
        sum += now == root.fingerprint ? 0 : Hashing.mix(root.name, now);
      }
    }
    return sum;
  }

  private void setKnown(Root root, boolean known) {
    for (int i = 0; i < root.probes.size(); i++) {
      trace.setKnown(root.probes.get(i), known);
    }
  }
}
