package org.catwalk.ui.internal.view;

import java.time.Duration;
import java.util.Optional;
import org.catwalk.jdt.runs.Run;
import org.catwalk.jdt.runs.RunListener;
import org.catwalk.jdt.runs.RunState;
import org.catwalk.jdt.runs.Runs;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.ui.internal.wilfrid.Gait;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.util.Throttler;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.keys.IBindingService;
import org.eclipse.ui.part.PageBook;

/** Keeps the banner, the tabs and the actions in step with the latest run. */
final class RunPanel {
  private static final Duration BETWEEN_REFRESHES = Duration.ofMillis(100);

  private final RunActions actions;
  private final Banner banner;
  private final PageBook book;
  private final Composite messagePage;
  private final Label message;
  private final ResultTabs tabs;
  private Optional<Target> shown = Optional.empty();

  RunPanel(Composite parent, IViewSite site) {
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    actions = new RunActions(site, this::focusFilter, this::followNews);
    banner = new Banner(parent, actions, this::filterChanged);
    book = new PageBook(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(book);
    messagePage = new Composite(book, SWT.NONE);
    GridLayoutFactory.swtDefaults().margins(16, 12).applyTo(messagePage);
    message = new Label(messagePage, SWT.WRAP);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(message);
    tabs = new ResultTabs(book, this::refresh);

    Throttler throttler = new Throttler(parent.getDisplay(), BETWEEN_REFRESHES, this::refresh);
    RunListener listener = run -> throttler.throttledExec();
    Runs.session().addListener(listener);
    parent.addListener(SWT.Dispose, event -> Runs.session().removeListener(listener));
    refresh();
  }

  void setFocus() {
    if (tabs.control().isVisible()) {
      tabs.control().setFocus();
    } else {
      messagePage.forceFocus();
    }
  }

  private void focusFilter() {
    banner.filter().selectAll();
    banner.filter().setFocus();
  }

  private void followNews() {
    tabs.followNews();
    banner.filter().setText("");
  }

  private void filterChanged() {
    if (!banner.filter().getText().isEmpty()) {
      tabs.keepFront();
    }
    refresh();
  }

  private void refresh() {
    if (book.isDisposed()) {
      return;
    }
    Optional<Run> latest = Runs.session().latest();
    actions.update(latest);
    if (latest.isPresent()) {
      show(latest.get());
    } else {
      banner.show(Caption.IDLE);
      banner.wilfrid().stand();
      showMessage(howToStart());
    }
  }

  private void show(Run run) {
    if (shown.filter(run.target()::isSameAs).isEmpty()) {
      // The page and the filter that suited one class would hide the news of another.
      shown = Optional.of(run.target());
      followNews();
    }
    RunState state = run.state();
    banner.show(Caption.of(run, state));
    double memoryUse = 0;
    if (state instanceof RunState.Reporting reporting) {
      memoryUse = reporting.result().report().memoryUse();
      tabs.show(run.target(), reporting, banner.filter().getText());
      showPage(tabs.control());
    } else {
      showMessage(state instanceof RunState.Failed failed ? failed.reason() : "");
    }
    if (state.isOver()) {
      banner.wilfrid().stand();
    } else {
      banner.wilfrid().walk(Gait.under(memoryUse));
    }
  }

  private void showMessage(String text) {
    tabs.hide();
    message.setText(LegacyActionTools.escapeMnemonics(text));
    showPage(messagePage);
  }

  private void showPage(Control page) {
    Control focus = book.getDisplay().getFocusControl();
    book.showPage(page);
    banner.filter().setVisible(page != messagePage);
    banner.filter().setEnabled(tabs.canFilter());
    // Hiding the control that has the keyboard would leave the view's keys dead.
    if (focus != null
        && !focus.isDisposed()
        && !focus.isVisible()
        && (page == messagePage || !page.setFocus())) {
      page.forceFocus();
    }
  }

  private static String howToStart() {
    String keys =
        PlatformUI.getWorkbench()
            .getService(IBindingService.class)
            .getBestActiveBindingFormattedFor("org.catwalk.ui.explore.run");
    return "Right-click a Java class and choose Explore with CatWalk"
        + (keys == null ? "" : " (" + keys + ")")
        + ", or click Wilfrid to explore the class in the editor.\n\n"
        + "For classes to try, choose File > New > Example > CatWalk Examples.";
  }
}
