/** What the tests and the benchmarks share: a compiler for subjects, and a model of the engine. */
@NonNullByDefault
package org.catwalk.kit;

import org.eclipse.jdt.annotation.NonNullByDefault;
