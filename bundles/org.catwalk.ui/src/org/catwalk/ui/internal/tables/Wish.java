package org.catwalk.ui.internal.tables;

/** What a table wants to show: {@code count} of the rows that a query picks, from {@code top}. */
record Wish<R>(Rows<R> rows, Query query, long top, int count) {}
