package org.catwalk.ui.internal.charts;

/** One bar of a chart. */
public record Bar(String label, long value) {}
