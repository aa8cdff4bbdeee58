/** Generates JUnit suites, and measures them with tools that owe nothing to CatWalk. */
@NonNullByDefault
package org.catwalk.benchmarks.suites;

import org.eclipse.jdt.annotation.NonNullByDefault;
