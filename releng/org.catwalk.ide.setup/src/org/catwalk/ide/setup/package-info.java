/** Part of the try-out IDE only, so that CatWalk itself runs nothing when Eclipse starts. */
@NonNullByDefault
package org.catwalk.ide.setup;

import org.eclipse.jdt.annotation.NonNullByDefault;
