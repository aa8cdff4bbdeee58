/**
 * The state of an object: the graph under it and the static fields that its sequence has used. A
 * fingerprint tells states apart by content; a snapshot puts one back in place, bit for bit.
 */
@NonNullByDefault
package org.catwalk.engine.state;

import org.eclipse.jdt.annotation.NonNullByDefault;
