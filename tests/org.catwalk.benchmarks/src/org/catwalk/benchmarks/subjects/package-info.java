/** The classes that the benchmarks explore. */
@NonNullByDefault
package org.catwalk.benchmarks.subjects;

import org.eclipse.jdt.annotation.NonNullByDefault;
