/** Turns the tests that a run chose into JUnit classes. */
@NonNullByDefault
package org.catwalk.source.junit;

import org.eclipse.jdt.annotation.NonNullByDefault;
