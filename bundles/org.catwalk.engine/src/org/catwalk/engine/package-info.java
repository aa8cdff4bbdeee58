/** What a front end asks of the engine, and how it hears back. */
@NonNullByDefault
package org.catwalk.engine;

import org.eclipse.jdt.annotation.NonNullByDefault;
