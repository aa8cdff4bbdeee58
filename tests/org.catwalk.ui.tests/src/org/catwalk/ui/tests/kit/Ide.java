package org.catwalk.ui.tests.kit;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.catwalk.jdt.runs.Run;
import org.catwalk.jdt.runs.Runs;
import org.catwalk.jdt.tests.kit.CleanWorkspace;
import org.catwalk.jdt.tests.kit.Launches;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.ui.IPackagesViewPart;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.bindings.Binding;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.jface.bindings.keys.ParseException;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.ProgressMonitorDialog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.keys.IBindingService;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The workbench in the Java perspective, put back as it was after each test. */
public final class Ide extends CleanWorkspace {
  public static final String EXPLORE = "Explore with CatWalk";

  public static IWorkbenchWindow window() {
    return PlatformUI.getWorkbench().getWorkbenchWindows()[0];
  }

  public static IWorkbenchPage page() {
    return window().getActivePage();
  }

  /** Selects an element in the Package Explorer, and gives the context menu. */
  public static Menu menuOf(Object element) throws PartInitException {
    IPackagesViewPart explorer = (IPackagesViewPart) page().showView(JavaUI.ID_PACKAGES);
    Widgets.settle();
    explorer.getTreeViewer().refresh();
    explorer.selectAndReveal(element);
    Widgets.settle();
    return explorer.getTreeViewer().getControl().getMenu();
  }

  public static MenuItem exploreItem(Target target) throws CoreException {
    return Widgets.item(menuOf(target.type().orElseThrow().getTypeRoot()), EXPLORE).orElseThrow();
  }

  /** Explores from the context menu, and waits until the view shows the end of the run. */
  public static ResultsView explore(Target target) throws Exception {
    MenuItem item = exploreItem(target);
    return awaitRun(() -> Widgets.click(item));
  }

  public static ResultsView awaitRun(Runnable start) throws Exception {
    Optional<Run> before = Runs.session().latest();
    start.run();
    Widgets.await(
        "a new run to end",
        () -> !Runs.session().latest().equals(before) && Launches.latest().state().isOver());
    Widgets.await(
        "the view to catch up",
        () ->
            ResultsView.find()
                .filter(view -> view.headline().startsWith(Launches.latest().target().simpleName()))
                .isPresent());
    return ResultsView.find().orElseThrow();
  }

  /** Runs the command that the keys are bound to where the keyboard is now. */
  public static void type(String keys) {
    try {
      Binding binding =
          window().getService(IBindingService.class).getPerfectMatch(KeySequence.getInstance(keys));
      window()
          .getService(IHandlerService.class)
          .executeCommand(binding.getParameterizedCommand(), null);
    } catch (ParseException | CommandException failure) {
      throw new AssertionError(keys, failure);
    }
  }

  /** Opens a modal dialog, works it from within its event loop, and closes it. */
  public static void inDialog(Runnable open, DialogWork work) throws Exception {
    Display display = Display.getCurrent();
    List<Shell> before = List.of(display.getShells());
    FutureTask<Void> task =
        new FutureTask<>(
            () -> {
              Shell dialog = newShell(before).orElseThrow();
              try {
                work.in(dialog);
              } finally {
                if (!dialog.isDisposed()) {
                  dialog.close();
                }
              }
              return null;
            });
    display.timerExec(
        20,
        new Runnable() {
          @Override
          public void run() {
            if (newShell(before).isPresent()) {
              task.run();
            } else {
              display.timerExec(20, this);
            }
          }
        });
    open.run();
    Widgets.await("a dialog", task::isDone);
    task.get();
  }

  /** What a test does in a dialog. */
  public interface DialogWork {
    void in(Shell dialog) throws Exception;
  }

  private static Optional<Shell> newShell(List<Shell> before) {
    return Stream.of(Display.getCurrent().getShells())
        .filter(shell -> shell.isVisible() && !before.contains(shell))
        .filter(
            shell ->
                shell.getData() instanceof Dialog
                    && !(shell.getData() instanceof ProgressMonitorDialog))
        .findFirst();
  }

  @Override
  public void beforeEach(ExtensionContext context) throws Exception {
    IWorkbench workbench = PlatformUI.getWorkbench();
    workbench.getIntroManager().closeIntro(workbench.getIntroManager().getIntro());
    window().getShell().setBounds(0, 0, 1280, 1000);
    workbench.showPerspective(JavaUI.ID_PERSPECTIVE, window());
    window().getShell().forceActive();
    Widgets.settle();
    super.beforeEach(context);
  }

  @Override
  public void afterEach(ExtensionContext context) throws Exception {
    if (page().isPageZoomed()) {
      page().zoomOut();
    }
    page().closeAllEditors(false);
    page().hideView(page().findViewReference(ResultsView.ID));
    Widgets.settle();
    super.afterEach(context);
  }
}
