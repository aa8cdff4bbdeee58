/** Judges sequences by an oracle, in the worker, and works out what is left to ask. */
@NonNullByDefault
package org.catwalk.engine.validation;

import org.eclipse.jdt.annotation.NonNullByDefault;
