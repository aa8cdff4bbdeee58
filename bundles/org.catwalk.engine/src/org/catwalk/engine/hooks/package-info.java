/** The few types that the JDK's own classes call once the guard has patched them. */
@NonNullByDefault
package org.catwalk.engine.hooks;

import org.eclipse.jdt.annotation.NonNullByDefault;
