/** Samples an operation's arguments in one state, and keeps one input for each way it responds. */
@NonNullByDefault
package org.catwalk.engine.partition;

import org.eclipse.jdt.annotation.NonNullByDefault;
