package org.catwalk.ui.internal.view;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.catwalk.engine.results.Result;
import org.catwalk.jdt.runs.RunState;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.ui.internal.pages.Page;
import org.catwalk.ui.internal.pages.Tab;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The pages of a result as tabs. A page is made when it first comes to the front. */
final class ResultTabs {
  private final CTabFolder folder;
  private final Map<CTabItem, Page> pages = new HashMap<>();
  private Optional<Page> front = Optional.empty();

  /** The name of the page that the user picked, or blank while the news decides. */
  private String picked = "";

  ResultTabs(Composite parent, Runnable frontChanged) {
    folder = new CTabFolder(parent, SWT.FLAT);

    folder.addListener(
        SWT.Selection,
        event -> {
          keepFront();
          frontChanged.run();
        });
    // The first table is slow to make, and the worker is still starting.
    setTabs(List.of(Tab.first()));
    pages.put(folder.getItem(0), createPage(folder.getItem(0)));
  }

  Control control() {
    return folder;
  }

  /** Stays on the page that is in front, whatever the run finds. */
  void keepFront() {
    if (folder.getSelection() != null) {
      picked = tab(folder.getSelection()).name();
    }
  }

  void followNews() {
    picked = "";
  }

  boolean canFilter() {
    return front.filter(Page::canFilter).isPresent();
  }

  void show(Target target, RunState.Reporting state, String filter) {
    Result result = state.result();
    setTabs(Tab.all(result));
    CTabItem item = find(picked).or(() -> find(Tab.mostTelling(state))).orElseThrow();
    Page page = pages.computeIfAbsent(item, this::createPage);
    if (!front.equals(Optional.of(page))) {
      hide();
      front = Optional.of(page);
    }
    folder.setSelection(item);
    page.show(target, result, filter);
  }

  void hide() {
    front.ifPresent(Page::hide);
    front = Optional.empty();
  }

  /** Keeps the items that stay, and with them their pages' order and column widths. */
  private void setTabs(List<Tab> tabs) {
    List<String> names = tabs.stream().map(Tab::name).toList();
    for (CTabItem item : folder.getItems()) {
      if (!names.contains(tab(item).name())) {
        remove(item);
      }
    }
    for (int i = 0; i < tabs.size(); i++) {
      Optional<CTabItem> kept = find(names.get(i));
      CTabItem item = kept.isPresent() ? kept.get() : new CTabItem(folder, SWT.NONE, i);
      item.setData(tabs.get(i));
      item.setText(tabs.get(i).title());
      item.setToolTipText(item.getText().startsWith(names.get(i)) ? null : names.get(i));
    }
    // Themes reset this. Tabs that do not fit are of more use in a menu than cut to "Test Cy...".
    folder.setMinimumCharacters(24);
  }

  private void remove(CTabItem item) {
    // Otherwise the folder selects a neighbour, as if the user had.
    if (item == folder.getSelection()) {
      folder.setSelection(0);
    }
    if (pages.remove(item) != null) {
      item.getControl().dispose();
    }
    item.dispose();
  }

  private Page createPage(CTabItem item) {
    Composite content = new Composite(folder, SWT.NONE);
    content.setLayout(new FillLayout());
    Page page = tab(item).factory().apply(content);
    item.setControl(content);
    keepFrontOnUse(content);
    return page;
  }

  private void keepFrontOnUse(Control control) {
    for (int use : new int[] {SWT.MouseDown, SWT.MouseVerticalWheel, SWT.DefaultSelection}) {
      control.addListener(use, event -> keepFront());
    }
    if (control instanceof Composite composite) {
      Stream.of(composite.getChildren()).forEach(this::keepFrontOnUse);
    }
  }

  private Optional<CTabItem> find(String name) {
    return Stream.of(folder.getItems()).filter(item -> tab(item).name().equals(name)).findFirst();
  }

  private static Tab tab(CTabItem item) {
    return (Tab) item.getData();
  }
}
