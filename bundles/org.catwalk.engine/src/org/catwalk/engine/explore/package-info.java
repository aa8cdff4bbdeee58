/** Runs the cycles: hands out prefixes to lanes, and gathers what they find in canonical order. */
@NonNullByDefault
package org.catwalk.engine.explore;

import org.eclipse.jdt.annotation.NonNullByDefault;
