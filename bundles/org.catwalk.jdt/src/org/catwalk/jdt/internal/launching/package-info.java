/** Turns a launch configuration into a request, and runs it as a job. */
@NonNullByDefault
package org.catwalk.jdt.internal.launching;

import org.eclipse.jdt.annotation.NonNullByDefault;
