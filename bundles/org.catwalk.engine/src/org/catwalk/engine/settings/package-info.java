/** The one table of settings, from which options, launch tabs and the manual derive. */
@NonNullByDefault
package org.catwalk.engine.settings;

import org.eclipse.jdt.annotation.NonNullByDefault;
