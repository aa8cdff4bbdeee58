package org.catwalk.engine.probe;

import org.eclipse.jdt.annotation.Nullable;

/** Uses one constructor, method or constant. Each subclass is generated, to avoid reflection. */
public abstract class Invoker {
  /** The boxed result or, when the member throws, null after {@link Trace#threw}. */
  public abstract @Nullable Object invoke(
      @Nullable Object receiver, @Nullable Object[] arguments, Trace trace);
}
