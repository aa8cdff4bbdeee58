package org.catwalk.ui.internal.tabs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.catwalk.engine.settings.InvalidSettingException;
import org.catwalk.engine.settings.Setting;
import org.catwalk.engine.settings.Settings;
import org.catwalk.jdt.configuration.Configurations;
import org.catwalk.ui.internal.look.Icon;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.swt.widgets.Composite;

/** Edits one group of the table of settings. */
class SettingsTab extends FormTab {
  private final List<Setting<?>> settings;
  private final List<SettingField> fields = new ArrayList<>();

  SettingsTab(String name, Icon icon, Setting.Group group) {
    super(name, icon);
    settings = Settings.ALL.stream().filter(setting -> setting.group() == group).toList();
  }

  @Override
  void createFields(Composite form) {
    createSettings(form);
    restoreDefaultsButton(
        form,
        () -> {
          fields.forEach(field -> field.setText(field.setting().defaultText()));
          edited();
        });
  }

  final void createSettings(Composite form) {
    settings.forEach(setting -> fields.add(SettingField.create(form, setting, this::edited)));
  }

  @Override
  void load(ILaunchConfiguration configuration) throws CoreException {
    for (SettingField field : fields) {
      field.setText(Configurations.text(configuration, field.setting()));
    }
  }

  @Override
  void store(ILaunchConfigurationWorkingCopy configuration) throws CoreException {
    fields.forEach(field -> Configurations.setText(configuration, field.setting(), field.text()));
  }

  @Override
  Optional<String> problem(ILaunchConfiguration configuration) throws CoreException {
    try {
      for (Setting<?> setting : settings) {
        Settings.DEFAULTS.with(setting, Configurations.text(configuration, setting));
      }
      return Optional.empty();
    } catch (InvalidSettingException invalid) {
      return Optional.of(invalid.getMessage());
    }
  }
}
