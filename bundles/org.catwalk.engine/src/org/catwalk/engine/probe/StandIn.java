package org.catwalk.engine.probe;

/** Marks a stub or lambda that CatWalk made. Its text says all there is to it. */
public interface StandIn {}
