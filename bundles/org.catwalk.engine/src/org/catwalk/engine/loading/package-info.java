/** Finds the user's classes, and loads a private copy of them for each lane. */
@NonNullByDefault
package org.catwalk.engine.loading;

import org.eclipse.jdt.annotation.NonNullByDefault;
