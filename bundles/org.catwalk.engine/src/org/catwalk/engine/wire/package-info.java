/** What the supervisor and the worker say to each other, and how it is spelt in bytes. */
@NonNullByDefault
package org.catwalk.engine.wire;

import org.eclipse.jdt.annotation.NonNullByDefault;
