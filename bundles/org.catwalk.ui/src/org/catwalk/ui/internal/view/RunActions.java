package org.catwalk.ui.internal.view;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.catwalk.jdt.runs.Run;
import org.catwalk.jdt.runs.Runs;
import org.catwalk.ui.internal.generation.GeneratedTests;
import org.catwalk.ui.internal.launching.Launcher;
import org.catwalk.ui.internal.launching.Selections;
import org.catwalk.ui.internal.look.Icon;
import org.catwalk.ui.internal.wilfrid.WilfridButton;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.commands.ActionHandler;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.handlers.IHandlerService;

/** The view's tool bar and keys. */
final class RunActions implements WilfridButton.Errand {
  private final IViewSite site;
  private final Action rerun = action("Rerun", Icon.RERUN, Launcher::rerun);
  private final Action stop = action("Stop", Icon.STOP, Run::cancel);
  private final Action generate =
      action(
          "Generate JUnit Tests...",
          Icon.GENERATE,
          run -> Launcher.generate(Optional.of(run.target())));
  private final Action runTests = action("Run Generated Tests", Icon.TESTS, GeneratedTests::runFor);
  private final Action configure =
      action("Edit Launch Configuration...", Icon.SETTINGS, this::configure);

  private final Action validate;

  RunActions(IViewSite site, Runnable focusFilter, Runnable followNews) {
    validate =
        action(
            "Validate",
            Icon.PASSED,
            run -> {
              followNews.run();
              Launcher.validate(run.target());
            });
    validate.setToolTipText(
        "Validate: run again, and confirm the outcomes that the oracle does not know yet");
    ActionContributionItem named = new ActionContributionItem(validate);
    named.setMode(ActionContributionItem.MODE_FORCE_TEXT);
    site.getActionBars().getToolBarManager().add(named);
    this.site = site;
    site.getService(IContextService.class).activateContext("org.catwalk.ui.inView");
    bind(rerun, "org.catwalk.ui.rerun");
    bind(stop, "org.catwalk.ui.stop");
    bind(validate, "org.catwalk.ui.validate");
    bind(
        action("Filter", Icon.CAT, run -> focusFilter.run()),
        IWorkbenchCommandConstants.EDIT_FIND_AND_REPLACE);
    Stream.of(rerun, stop, generate, runTests, configure)
        .forEach(site.getActionBars().getToolBarManager()::add);
  }

  void update(Optional<Run> run) {
    rerun.setEnabled(run.isPresent());
    validate.setEnabled(run.isPresent());
    configure.setEnabled(run.isPresent());
    generate.setEnabled(run.isPresent());
    runTests.setEnabled(run.isPresent());
    stop.setEnabled(run.filter(each -> !each.state().isOver() && !each.isCancelled()).isPresent());
  }

  @Override
  public Optional<String> offer() {
    Optional<Run> latest = Runs.session().latest();
    if (latest.isEmpty()) {
      return Selections.current(site.getPage())
          .map(target -> "Click to explore " + target.simpleName() + ".");
    }
    return latest
        .filter(run -> run.state().isOver())
        .map(run -> "Click to explore " + run.target().simpleName() + " again.");
  }

  @Override
  public void start() {
    Runs.session()
        .latest()
        .ifPresentOrElse(
            Launcher::rerun, () -> Launcher.explore(Selections.current(site.getPage())));
  }

  private void configure(Run run) {
    DebugUITools.openLaunchConfigurationDialogOnGroup(
        site.getShell(),
        new StructuredSelection(run.configuration()),
        IDebugUIConstants.ID_RUN_LAUNCH_GROUP);
  }

  private void bind(Action action, String command) {
    action.setActionDefinitionId(command);
    site.getService(IHandlerService.class).activateHandler(command, new ActionHandler(action));
  }

  private static Action action(String text, Icon icon, Consumer<Run> work) {
    return new Action(text, icon.descriptor()) {
      @Override
      public void run() {
        Runs.session().latest().ifPresent(work);
      }
    };
  }
}
