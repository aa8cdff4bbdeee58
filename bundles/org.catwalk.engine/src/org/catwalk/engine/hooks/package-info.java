/**
 * What the JDK's patched classes and the user's rewired ones call. The worker has this package on
 * its boot class path, so nothing here may use anything but itself and {@code java.base}.
 */
@NonNullByDefault
package org.catwalk.engine.hooks;

import org.eclipse.jdt.annotation.NonNullByDefault;
