package org.catwalk.ui.internal.pages;

import org.catwalk.engine.results.Result;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;

/** What the user's code printed. */
final class OutputPage implements Page {
  private final StyledText text;

  OutputPage(Composite parent) {
    text = readOnlyText(parent, "What the class printed");
    text.setWordWrap(false);
  }

  static StyledText readOnlyText(Composite parent, String name) {
    StyledText text =
        new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.H_SCROLL);
    text.setAlwaysShowScrollBars(false);
    text.setMargins(8, 6, 8, 6);
    text.setFont(JFaceResources.getTextFont());
    text.getAccessible()
        .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = name));
    return text;
  }

  @Override
  public void show(Target target, Result result, String filter) {
    if (!result.report().output().equals(text.getText())) {
      text.setText(result.report().output());
    }
  }
}
