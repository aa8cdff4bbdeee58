/** What the launcher explores once, so that its class-data archives hold what real runs load. */
@NonNullByDefault
package org.catwalk.cli.training;

import org.eclipse.jdt.annotation.NonNullByDefault;
