/** Builds JDT syntax trees, with their imports, and lays them out as text. */
@NonNullByDefault
package org.catwalk.source.syntax;

import org.eclipse.jdt.annotation.NonNullByDefault;
