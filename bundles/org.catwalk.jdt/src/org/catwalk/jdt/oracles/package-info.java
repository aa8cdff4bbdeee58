/** Saves a user's answers in the workspace, and keeps markers and views in step with them. */
@NonNullByDefault
package org.catwalk.jdt.oracles;

import org.eclipse.jdt.annotation.NonNullByDefault;
