package org.catwalk.jdt.workspace;

import java.util.Optional;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;

/** Finds the code on a line of source. */
public final class Lines {
  private Lines() {}

  /**
   * The line without its indentation; empty when the text has no such line.
   *
   * @param line from 1
   */
  public static Optional<IRegion> code(IDocument document, int line) {
    try {
      IRegion whole = document.getLineInformation(line - 1);
      String text = document.get(whole.getOffset(), whole.getLength());
      int indent = text.length() - text.stripLeading().length();
      return Optional.of(new Region(whole.getOffset() + indent, text.strip().length()));
    } catch (BadLocationException outside) {
      return Optional.empty();
    }
  }
}
