package org.catwalk.ui.internal.pages;

import java.text.ParseException;
import java.util.List;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.part.PageBook;

/** Below the review list: its buttons or, in their place, the field for an expected outcome. */
final class ReviewBar {
  private static final String HINT = "A value, or throws and a type. Esc cancels.";

  private final PageBook book;
  private final Composite buttons;
  private final Label status;
  private final Text field;
  private final Label hint;
  private final Expecting expecting;
  private final Runnable done;

  /** Takes what the user typed. */
  interface Expecting {
    void expect(String text) throws ParseException;
  }

  ReviewBar(Composite parent, List<Action> actions, Expecting expecting, Runnable done) {
    this.expecting = expecting;
    this.done = done;
    book = new PageBook(parent, SWT.NONE);
    buttons = new Composite(book, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(buttons);
    ToolBar tools = new ToolBar(buttons, SWT.FLAT | SWT.RIGHT);
    GridDataFactory.swtDefaults().grab(false, true).applyTo(tools);
    for (Action action : actions) {
      add(tools, action);
      new ToolItem(tools, SWT.SEPARATOR);
    }
    status = remark(buttons);

    Composite entry = new Composite(book, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(3).margins(6, 0).applyTo(entry);
    new Label(entry, SWT.NONE).setText("Expected outcome:");
    field = new Text(entry, SWT.BORDER);
    GridDataFactory.swtDefaults().grab(false, true).hint(200, SWT.DEFAULT).applyTo(field);
    field.addListener(SWT.DefaultSelection, event -> commit());
    field.addListener(SWT.Traverse, this::traverse);
    hint = remark(entry);

    int height =
        Math.max(
            buttons.computeSize(SWT.DEFAULT, SWT.DEFAULT).y,
            entry.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
    GridDataFactory.fillDefaults().hint(1, height).applyTo(book);
    book.showPage(buttons);
  }

  private static void add(ToolBar tools, Action action) {
    String[] words = action.getText().split("\t");
    ToolItem item = new ToolItem(tools, SWT.PUSH);
    item.setText(words[0]);
    item.setToolTipText(
        words.length > 1
            ? words[0] + " (" + words[1] + ")"
            : "Accepts the open questions in the list, and no changed outcome");
    item.addListener(SWT.Selection, event -> action.run());
    action.addPropertyChangeListener(
        event -> {
          if (IAction.ENABLED.equals(event.getProperty())) {
            item.setEnabled(action.isEnabled());
          }
        });
  }

  private static Label remark(Composite parent) {
    Label label = new Label(parent, SWT.NONE);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(1, SWT.DEFAULT)
        .applyTo(label);
    return label;
  }

  void say(String text) {
    write(status, text);
  }

  /** Shows the field, with the outcome that is to be corrected. */
  void ask(String outcome) {
    write(hint, HINT);
    book.showPage(field.getParent());
    field.setText(outcome);
    field.selectAll();
    field.setFocus();
  }

  private void commit() {
    try {
      expecting.expect(field.getText());
      close();
    } catch (ParseException problem) {
      write(hint, "Not saved: " + problem.getMessage() + ".");
    }
  }

  private void traverse(Event event) {
    if (event.detail == SWT.TRAVERSE_ESCAPE) {
      event.doit = false;
      close();
    }
  }

  private void close() {
    done.run();
    book.showPage(buttons);
  }

  private static void write(Label label, String text) {
    label.setText(LegacyActionTools.escapeMnemonics(text));
    label.setToolTipText(label.getText());
  }
}
