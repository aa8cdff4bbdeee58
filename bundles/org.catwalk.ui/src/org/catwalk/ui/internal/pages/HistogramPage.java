package org.catwalk.ui.internal.pages;

import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Words;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.ui.internal.charts.Bar;
import org.catwalk.ui.internal.charts.Chart;
import org.catwalk.ui.internal.charts.ColumnChart;
import org.catwalk.ui.internal.charts.RowChart;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;

/** How the inputs fell into partitions. */
final class HistogramPage implements Page {
  private final Chart partitions;
  private final Chart sizes;

  HistogramPage(Composite parent) {
    SashForm sash = new SashForm(parent, SWT.HORIZONTAL);
    partitions = new RowChart(sash, "Partitions found for each operation");
    sizes = new ColumnChart(sash, "Partitions of each size", "Samples in the partition");
  }

  @Override
  public void show(Target target, Result result, String filter) {
    partitions.show(
        result.report().operations().stream()
            .map(operation -> new Bar(operation.member().signature(), operation.partitions()))
            .toList());
    sizes.show(
        result.report().partitionSizes().stream()
            .map(size -> new Bar(Words.number(size.samples()), size.partitions()))
            .toList());
  }
}
