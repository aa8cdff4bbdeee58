package org.catwalk.ui.internal.tabs;

import java.util.Optional;
import org.catwalk.ui.internal.look.Icon;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTab;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** A tab of labelled fields in three columns, whose first problem shows in the dialog's header. */
abstract class FormTab extends AbstractLaunchConfigurationTab {
  private final String name;
  private final Icon icon;
  private boolean loading;

  FormTab(String name, Icon icon) {
    this.name = name;
    this.icon = icon;
  }

  abstract void createFields(Composite form);

  abstract void load(ILaunchConfiguration configuration) throws CoreException;

  abstract void store(ILaunchConfigurationWorkingCopy configuration) throws CoreException;

  /** What is wrong, in one line, which may also come as the message of an exception. */
  abstract Optional<String> problem(ILaunchConfiguration configuration) throws CoreException;

  /** Fields call this when they change. */
  final void edited() {
    if (!loading) {
      setDirty(true);
      updateLaunchConfigurationDialog();
    }
  }

  static void label(Composite form, String text) {
    new Label(form, SWT.NONE).setText(text + ":");
  }

  /** Text that wraps to the width of its columns instead of widening the dialog. */
  static void explanation(Composite form, String text, int columns) {
    Label explanation = new Label(form, SWT.WRAP);
    explanation.setText(text);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .span(columns, 1)
        .hint(columns == 1 ? 270 : 400, SWT.DEFAULT)
        .applyTo(explanation);
  }

  final Text textField(Composite form, String label, int columns) {
    label(form, label);
    Text text = new Text(form, SWT.BORDER);
    GridDataFactory.swtDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .span(columns, 1)
        .hint(200, SWT.DEFAULT)
        .applyTo(text);
    text.addListener(SWT.Modify, event -> edited());
    return text;
  }

  final Button button(Composite parent, String label, Runnable action) {
    Button button = createPushButton(parent, label, null);
    button.addListener(SWT.Selection, event -> action.run());
    return button;
  }

  final void restoreDefaultsButton(Composite form, Runnable restore) {
    GridDataFactory.swtDefaults()
        .align(SWT.END, SWT.BEGINNING)
        .span(3, 1)
        .applyTo(button(form, "Restore &Defaults", restore));
  }

  @Override
  @NonNullByDefault({})
  public final void createControl(Composite parent) {
    Composite form = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(3).margins(10, 10).spacing(10, 6).applyTo(form);
    createFields(form);
    Dialog.applyDialogFont(form);
    setControl(form);
  }

  @Override
  @NonNullByDefault({})
  public void setDefaults(ILaunchConfigurationWorkingCopy configuration) {}

  @Override
  @NonNullByDefault({})
  public final void initializeFrom(ILaunchConfiguration configuration) {
    loading = true;
    try {
      load(configuration);
    } catch (CoreException unreadable) {
      setErrorMessage(unreadable.getMessage());
    } finally {
      loading = false;
    }
  }

  @Override
  @NonNullByDefault({})
  public final void performApply(ILaunchConfigurationWorkingCopy configuration) {
    try {
      store(configuration);
    } catch (CoreException unwritable) {
      setErrorMessage(unwritable.getMessage());
    }
  }

  @Override
  @NonNullByDefault({})
  public final boolean isValid(ILaunchConfiguration configuration) {
    setErrorMessage(null);
    try {
      problem(configuration).ifPresent(this::setErrorMessage);
    } catch (CoreException invalid) {
      setErrorMessage(invalid.getMessage());
    }
    return getErrorMessage() == null;
  }

  @Override
  public final String getName() {
    return name;
  }

  @Override
  public final String getId() {
    return "org.catwalk.ui.tabs." + name.replace(" ", "");
  }

  @Override
  public final Image getImage() {
    return icon.image();
  }
}
