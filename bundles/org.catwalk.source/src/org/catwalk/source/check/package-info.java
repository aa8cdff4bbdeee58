/** Compiles and runs a suite before it is offered, and repairs or drops what fails. */
@NonNullByDefault
package org.catwalk.source.check;

import org.eclipse.jdt.annotation.NonNullByDefault;
