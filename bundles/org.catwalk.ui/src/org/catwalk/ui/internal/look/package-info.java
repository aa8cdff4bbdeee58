/** Icons and wording that the whole user interface shares. */
@NonNullByDefault
package org.catwalk.ui.internal.look;

import org.eclipse.jdt.annotation.NonNullByDefault;
