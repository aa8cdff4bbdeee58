/** The values from which arguments are drawn, for every type that CatWalk can build. */
@NonNullByDefault
package org.catwalk.engine.inputs;

import org.eclipse.jdt.annotation.NonNullByDefault;
