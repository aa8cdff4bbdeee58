/** What instrumented code calls as it runs. The user's class loader sees these classes. */
@NonNullByDefault
package org.catwalk.engine.probe;

import org.eclipse.jdt.annotation.NonNullByDefault;
