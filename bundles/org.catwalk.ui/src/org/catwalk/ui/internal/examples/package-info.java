/** Creates the example project. */
@NonNullByDefault
package org.catwalk.ui.internal.examples;

import org.eclipse.jdt.annotation.NonNullByDefault;
