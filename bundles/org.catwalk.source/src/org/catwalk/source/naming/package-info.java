/** Names tests and their variables. */
@NonNullByDefault
package org.catwalk.source.naming;

import org.eclipse.jdt.annotation.NonNullByDefault;
