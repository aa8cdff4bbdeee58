/** Writes a checked suite into the workspace, as a refactoring that can be previewed and undone. */
@NonNullByDefault
package org.catwalk.jdt.generation;

import org.eclipse.jdt.annotation.NonNullByDefault;
