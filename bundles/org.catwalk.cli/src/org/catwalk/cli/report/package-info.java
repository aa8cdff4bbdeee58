/** Writes results for people and for programs. The same results always give the same bytes. */
@NonNullByDefault
package org.catwalk.cli.report;

import org.eclipse.jdt.annotation.NonNullByDefault;
