package org.catwalk.ui.internal.generation;

import java.util.Optional;
import java.util.function.Consumer;
import org.catwalk.jdt.generation.TestGeneration;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.ltk.ui.refactoring.UserInputWizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Says what a suite holds, and asks where it goes. */
final class DestinationPage extends UserInputWizardPage {
  private final TestGeneration generation;
  private boolean runsTests;

  DestinationPage(TestGeneration generation) {
    super("destination");
    this.generation = generation;
    setDescription("Choose where the tests go. Tests that you have edited or added are kept.");
  }

  boolean runsTests() {
    return runsTests;
  }

  @Override
  @NonNullByDefault({})
  public void createControl(Composite parent) {
    Composite form = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(2).margins(10, 10).spacing(10, 8).applyTo(form);
    new Label(form, SWT.NONE).setText("Test source &folder:");
    Combo folder = new Combo(form, SWT.DROP_DOWN);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(folder);
    folder.setItems(generation.folders().toArray(String[]::new));
    folder.select(0);
    folder.addListener(SWT.Modify, event -> choose(folder.getText()));
    if (generation.lacksJUnit()) {
      checkBox(form, "Add &JUnit 5 to the build path", true, generation::addJUnit);
    }
    checkBox(
        form,
        "&Run the tests in the JUnit view afterwards",
        false,
        wanted -> runsTests = wanted.booleanValue());
    Text description =
        new Text(form, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL | SWT.BORDER);
    description.setText(String.join(Text.DELIMITER, generation.description()));
    GridDataFactory.fillDefaults().grab(true, true).span(2, 1).hint(760, 320).applyTo(description);
    Dialog.applyDialogFont(form);
    setControl(form);
  }

  private void choose(String folder) {
    Optional<String> problem = generation.chooseFolder(folder);
    setErrorMessage(problem.isEmpty() ? null : problem.get());
    setPageComplete(problem.isEmpty());
  }

  private static void checkBox(
      Composite form, String label, boolean checked, Consumer<Boolean> choice) {
    Button box = new Button(form, SWT.CHECK);
    box.setText(label);
    box.setSelection(checked);
    box.addListener(SWT.Selection, event -> choice.accept(box.getSelection()));
    GridDataFactory.swtDefaults().span(2, 1).applyTo(box);
  }
}
