/** Joins the user's source to the engine, in the one run that both front ends call. */
@NonNullByDefault
package org.catwalk.source;

import org.eclipse.jdt.annotation.NonNullByDefault;
