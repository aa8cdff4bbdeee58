/** The tabs of a launch configuration. */
@NonNullByDefault
package org.catwalk.ui.internal.tabs;

import org.eclipse.jdt.annotation.NonNullByDefault;
