package org.catwalk.ui.internal.tabs;

import org.catwalk.engine.settings.Domain;
import org.catwalk.engine.settings.Setting;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** The control that edits a setting, chosen by its domain. */
record SettingField(Setting<?> setting, Control control) {
  static SettingField create(Composite form, Setting<?> setting, Runnable edited) {
    FormTab.label(form, setting.label());
    Control control;
    if (setting.domain() instanceof Domain.Choice<?> choice) {
      Combo combo = new Combo(form, SWT.READ_ONLY);
      choice.constants().forEach(constant -> combo.add(constant.name()));
      control = combo;
    } else if (setting.domain() instanceof Domain.Flag) {
      control = new Button(form, SWT.CHECK);
    } else {
      control = new Text(form, SWT.BORDER);
    }
    control.addListener(control instanceof Button ? SWT.Selection : SWT.Modify, e -> edited.run());
    control.setToolTipText("Must be " + setting.domain().expectation());
    control
        .getAccessible()
        .addAccessibleListener(
            AccessibleListener.getNameAdapter(event -> event.result = setting.label()));
    GridDataFactory layout = GridDataFactory.swtDefaults().align(SWT.FILL, SWT.CENTER);
    if (setting.domain() instanceof Domain.Patterns
        || setting.domain() instanceof Domain.ClassNames) {
      // A list needs the whole width, so its explanation goes below.
      layout.span(2, 1).hint(200, SWT.DEFAULT).applyTo(control);
      new Label(form, SWT.NONE).setText("");
      FormTab.explanation(form, setting.description(), 2);
    } else {
      layout.hint(control instanceof Text ? 100 : SWT.DEFAULT, SWT.DEFAULT).applyTo(control);
      FormTab.explanation(form, setting.description(), 1);
    }
    return new SettingField(setting, control);
  }

  String text() {
    if (control instanceof Combo combo) {
      return combo.getText();
    }
    return control instanceof Button check
        ? String.valueOf(check.getSelection())
        : ((Text) control).getText();
  }

  void setText(String text) {
    if (control instanceof Combo combo) {
      // A shared configuration may hold a choice that this version lacks; keep it, to explain it.
      if (combo.indexOf(text) < 0) {
        combo.add(text);
      }
      combo.select(combo.indexOf(text));
    } else if (control instanceof Button check) {
      check.setSelection(Boolean.parseBoolean(text));
    } else {
      ((Text) control).setText(text);
    }
  }
}
