package org.catwalk.ui.tests.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.catwalk.jdt.tests.kit.Launches;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Widget;

/** Finds and works real widgets, on the UI thread. */
public final class Widgets {
  private Widgets() {}

  /** Runs the event loop until the condition holds. */
  public static void await(String what, Callable<Boolean> condition) throws Exception {
    Launches.await(
        what,
        () -> {
          settle();
          return condition.call();
        });
  }

  /** Runs the event loop until the value is as expected, and otherwise shows how it differs. */
  public static void awaitEqual(Object expected, Callable<?> actual) throws Exception {
    try {
      await("a value", () -> expected.equals(actual.call()));
    } catch (AssertionError late) {
      assertEquals(expected, actual.call());
    }
  }

  public static void settle() {
    while (Display.getCurrent().readAndDispatch()) {
      Thread.onSpinWait();
    }
  }

  /** The visible controls of a type under the root, in the order of their creation. */
  public static <T extends Control> List<T> all(Control root, Class<T> type) {
    List<T> found = new ArrayList<>();
    if (root.isVisible()) {
      if (type.isInstance(root)) {
        found.add(type.cast(root));
      }
      if (root instanceof Composite composite) {
        Stream.of(composite.getChildren()).forEach(child -> found.addAll(all(child, type)));
      }
    }
    return found;
  }

  /** All the text in labels and read-only fields, one to a line. */
  public static String prose(Control root) {
    return Stream.concat(
            all(root, Label.class).stream().map(Label::getText),
            all(root, Text.class).stream().filter(text -> !text.getEditable()).map(Text::getText))
        .filter(text -> !text.isBlank())
        .map(String::strip)
        .collect(Collectors.joining("\n"));
  }

  /** The control that follows a label. */
  public static <T extends Control> T field(Control root, String label, Class<T> type) {
    Label found = named(all(root, Label.class).stream(), Label::getText, label + ":").orElseThrow();
    List<Control> siblings = List.of(found.getParent().getChildren());
    return type.cast(siblings.get(siblings.indexOf(found) + 1));
  }

  public static Button button(Control root, String label) {
    return named(all(root, Button.class).stream(), Button::getText, label).orElseThrow();
  }

  public static Optional<MenuItem> item(Menu menu, String label) {
    menu.notifyListeners(SWT.Show, new Event());
    // An accelerator follows a tab, and Run As numbers its items.
    return named(
        Stream.of(menu.getItems()), item -> item.getText().replaceAll("\t.*|^&\\d ", ""), label);
  }

  public static void click(Widget widget) {
    widget.notifyListeners(SWT.Selection, new Event());
  }

  public static List<String> tabs(CTabFolder folder) {
    return Stream.of(folder.getItems()).map(tab -> tab.getText().replace("&", "")).toList();
  }

  public static void selectTab(CTabFolder folder, String title) {
    Event event = new Event();
    event.item = named(Stream.of(folder.getItems()), CTabItem::getText, title).orElseThrow();
    folder.setSelection((CTabItem) event.item);
    folder.notifyListeners(SWT.Selection, event);
  }

  public static void press(Control control, int modifiers, int keyCode) {
    Event event = new Event();
    event.stateMask = modifiers;
    event.keyCode = keyCode;
    event.character = (keyCode & SWT.KEYCODE_BIT) == 0 ? (char) keyCode : 0;
    control.notifyListeners(SWT.KeyDown, event);
  }

  private static <T> Optional<T> named(Stream<T> widgets, Function<T, String> text, String name) {
    return widgets.filter(widget -> text.apply(widget).replace("&", "").equals(name)).findFirst();
  }
}
