package org.catwalk.ui.internal.pages;

import java.util.List;
import java.util.Optional;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Result;
import org.catwalk.ui.internal.tables.Column;
import org.catwalk.ui.internal.tables.Rows;
import org.eclipse.swt.graphics.Image;

/** What a table page shows of a result. */
interface Sheet<R> {
  List<Column<R>> columns();

  Rows<R> rows(Result result);

  Detail detail(R row);

  default Optional<Image> icon(R row) {
    return Optional.empty();
  }

  /** Said below the table when there are no rows. */
  default String whyEmpty(Report report) {
    return "";
  }
}
