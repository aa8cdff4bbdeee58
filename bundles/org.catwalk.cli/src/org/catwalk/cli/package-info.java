/** The command line: reads the options, runs each class and prints a report. */
@NonNullByDefault
package org.catwalk.cli;

import org.eclipse.jdt.annotation.NonNullByDefault;
