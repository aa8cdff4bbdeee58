/** Turns the words of a command into requests. */
@NonNullByDefault
package org.catwalk.cli.options;

import org.eclipse.jdt.annotation.NonNullByDefault;
