/** The immutable model of what a run found, from which every view and report is made. */
@NonNullByDefault
package org.catwalk.engine.results;

import org.eclipse.jdt.annotation.NonNullByDefault;
