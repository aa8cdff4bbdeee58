package org.catwalk.engine.hooks;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jdt.annotation.Nullable;

/** Remembers under which binding each thread or task was made, without keeping it alive. */
final class Origins {
  private final Map<Key, Binding> bindings = new ConcurrentHashMap<>();
  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

  void put(Object work, Binding binding) {
    for (Reference<?> key = collected.poll(); key != null; key = collected.poll()) {
      bindings.remove(key);
    }
    bindings.put(new Key(work), binding);
  }

  Binding of(Object work) {
    return bindings.getOrDefault(new Key(work), Binding.STRAY);
  }

  /** Compares by identity, because the user's subclass may override equals. */
  private final class Key extends WeakReference<Object> {
    private final int hash;

    Key(Object work) {
      super(work, collected);
      hash = System.identityHashCode(work);
    }

    @Override
    public int hashCode() {
      return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      Object work = get();
      return other == this || work != null && other instanceof Key key && key.refersTo(work);
    }
  }
}
