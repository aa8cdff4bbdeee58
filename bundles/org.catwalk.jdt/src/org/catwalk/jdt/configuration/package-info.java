/** What a CatWalk launch configuration stores. */
@NonNullByDefault
package org.catwalk.jdt.configuration;

import org.eclipse.jdt.annotation.NonNullByDefault;
