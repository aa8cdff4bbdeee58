/** What the supervisor and its worker both hold: their private connection and folder. */
@NonNullByDefault
package org.catwalk.engine.channel;

import org.eclipse.jdt.annotation.NonNullByDefault;
