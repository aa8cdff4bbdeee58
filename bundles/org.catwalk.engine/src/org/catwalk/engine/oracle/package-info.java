/** What a user has said about outcomes: the file that keeps it, and the review that adds to it. */
@NonNullByDefault
package org.catwalk.engine.oracle;

import org.eclipse.jdt.annotation.NonNullByDefault;
