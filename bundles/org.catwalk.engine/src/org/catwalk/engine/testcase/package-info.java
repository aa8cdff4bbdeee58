/** A test as data: calls, what stubs answer, and what is asserted. */
@NonNullByDefault
package org.catwalk.engine.testcase;

import org.eclipse.jdt.annotation.NonNullByDefault;
