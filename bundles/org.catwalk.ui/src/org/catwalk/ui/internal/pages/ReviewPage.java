package org.catwalk.ui.internal.pages;

import java.text.ParseException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.catwalk.engine.oracle.OutcomeText;
import org.catwalk.engine.oracle.Question;
import org.catwalk.engine.oracle.Reply;
import org.catwalk.engine.oracle.Review;
import org.catwalk.engine.results.Result;
import org.catwalk.jdt.oracles.Answers;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.ui.internal.pages.ReviewSheet.Asked;
import org.catwalk.ui.internal.tables.PickTable;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;

/** The list in which questions are answered. */
final class ReviewPage implements Page {
  private final ReviewSheet sheet = new ReviewSheet();
  private final Action accept =
      DetailPane.action("Accept\tA", () -> answer(ReviewPage::isAcceptable, Reply.ACCEPT));
  private final Action reject =
      DetailPane.action("Reject\tR", () -> answer(ReviewPage::isNew, Reply.REJECT));
  private final Action expect = DetailPane.action("Expect...\tE", this::askExpected);
  private final Action drop =
      DetailPane.action("Drop\tDelete", () -> answer(ReviewPage::isStale, Reply.ACCEPT));
  private final Action acceptAll = DetailPane.action("Accept All Open", this::acceptAll);
  private final Action undo =
      DetailPane.action("Undo\t" + Action.convertAccelerator(SWT.MOD1 | 'Z'), () -> retrace(true));
  private final Action redo =
      DetailPane.action("Redo\t" + Action.convertAccelerator(SWT.MOD1 | 'Y'), () -> retrace(false));
  private final ReviewBar bar;
  private final PickTable<Asked> table;
  private final DetailPane pane;
  private Optional<Target> target = Optional.empty();
  private Optional<Result> result = Optional.empty();

  ReviewPage(Composite parent) {
    SashForm sash = new SashForm(parent, SWT.HORIZONTAL);
    Composite left = new Composite(sash, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(left);
    Composite frame = new Composite(left, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(frame);
    table = new PickTable<>(frame, sheet.columns(), sheet::icon, this::showSelection);
    table.widget().addListener(SWT.KeyDown, this::key);
    List<Action> actions = List.of(accept, reject, expect, drop, acceptAll, undo, redo);
    bar = new ReviewBar(left, actions, this::expect, table.widget()::setFocus);
    MenuManager menu = new MenuManager();
    actions.forEach(menu::add);
    menu.add(new Separator());
    pane = new DetailPane(sash, table.widget(), menu);
  }

  @Override
  public void show(Target explored, Result shown, String filter) {
    target = Optional.of(explored);
    result = Optional.of(shown);
    pane.setTarget(explored);
    table.show(sheet.rows(shown), filter);
    showSelection();
  }

  @Override
  public boolean canFilter() {
    return true;
  }

  private void key(Event event) {
    Action action = null;
    if (event.stateMask == SWT.MOD1) {
      action = event.keyCode == 'z' ? undo : event.keyCode == 'y' ? redo : null;
    } else if (event.stateMask == (SWT.MOD1 | SWT.SHIFT) && event.keyCode == 'z') {
      action = redo;
    } else if ((event.stateMask & ~SWT.SHIFT) == 0) {
      action =
          switch (event.keyCode) {
            case 'a' -> accept;
            case 'r' -> reject;
            case 'e' -> expect;
            case SWT.DEL, SWT.BS -> drop;
            default -> null;
          };
    }
    if (action != null) {
      event.doit = false;
      action.run();
    }
  }

  private void showSelection() {
    List<Asked> selection = table.selection();
    pane.show(selection.isEmpty() ? Detail.NONE : sheet.detail(selection.get(0)));
    accept.setEnabled(selection.stream().anyMatch(ReviewPage::isAcceptable));
    reject.setEnabled(selection.stream().anyMatch(ReviewPage::isNew));
    expect.setEnabled(reject.isEnabled());
    drop.setEnabled(selection.stream().anyMatch(ReviewPage::isStale));
    result.ifPresent(
        shown -> {
          Review review = shown.review();
          acceptAll.setEnabled(review.countOpen(Question.Kind.NEW) > 0);
          undo.setEnabled(review.canUndo());
          redo.setEnabled(review.canRedo());
          bar.say(
              review.questions().isEmpty()
                  ? sheet.whyEmpty(shown.report())
                  : table.remark() + SummarySheet.verdicts(shown.report().summary()));
        });
  }

  private static boolean isNew(Asked asked) {
    return asked.question.kind() == Question.Kind.NEW;
  }

  private static boolean isStale(Asked asked) {
    return asked.question.kind() == Question.Kind.STALE;
  }

  private static boolean isAcceptable(Asked asked) {
    return !isStale(asked);
  }

  private void answer(Predicate<Asked> suited, Reply reply) {
    List<Asked> chosen = table.selection().stream().filter(suited).toList();
    if (!chosen.isEmpty()) {
      give(chosen, reply);
      table.selectNext(Asked::isOpen);
    }
  }

  /** Of those that the filter shows. It overturns no answer, and accepts no changed outcome. */
  private void acceptAll() {
    List<Asked> shown = table.rows();
    // Chosen only once earlier answers have been saved.
    save(
        review ->
            review.answer(
                shown.stream()
                    .filter(asked -> isNew(asked) && asked.isOpen())
                    .map(asked -> asked.question)
                    .toList(),
                Reply.ACCEPT));
  }

  private void askExpected() {
    table.selection().stream()
        .filter(ReviewPage::isNew)
        .findFirst()
        .ifPresent(asked -> bar.ask(OutcomeText.ending(asked.question.entry().outcome())));
  }

  private void expect(String text) throws ParseException {
    Optional<Asked> first = table.selection().stream().filter(ReviewPage::isNew).findFirst();
    if (first.isPresent()) {
      answer(ReviewPage::isNew, Reply.expecting(text, first.get().question));
    }
  }

  private void give(List<Asked> chosen, Reply reply) {
    List<Question> questions = chosen.stream().map(asked -> asked.question).toList();
    save(review -> review.answer(questions, reply));
  }

  private void retrace(boolean back) {
    Display display = table.widget().getDisplay();
    save(
        review -> {
          Set<Long> keys =
              (back ? review.undo() : review.redo())
                  .stream().map(Question::key).collect(Collectors.toSet());
          if (!keys.isEmpty()) {
            display.asyncExec(
                () -> table.selectFirst(asked -> keys.contains(asked.question.key())));
          }
        });
  }

  private void save(Answers.Step step) {
    if (target.isPresent() && result.isPresent()) {
      Answers.save(target.get(), result.get(), step);
    }
  }
}
