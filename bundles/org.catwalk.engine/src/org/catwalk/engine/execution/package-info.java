/** Makes calls on the user's objects, in any state that a sequence leads to, and survives them. */
@NonNullByDefault
package org.catwalk.engine.execution;

import org.eclipse.jdt.annotation.NonNullByDefault;
