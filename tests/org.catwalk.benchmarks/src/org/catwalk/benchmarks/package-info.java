/** Measures whole commands and prints each figure beside its target. Never part of the tests. */
@NonNullByDefault
package org.catwalk.benchmarks;

import org.eclipse.jdt.annotation.NonNullByDefault;
