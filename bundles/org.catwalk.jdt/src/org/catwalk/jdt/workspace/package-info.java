/** Finds classes, their source and their folders in the workspace. */
@NonNullByDefault
package org.catwalk.jdt.workspace;

import org.eclipse.jdt.annotation.NonNullByDefault;
