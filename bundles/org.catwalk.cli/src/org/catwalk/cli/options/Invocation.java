package org.catwalk.cli.options;

import java.util.List;
import org.catwalk.cli.report.Format;
import org.catwalk.engine.Request;

/**
 * What a command asks for.
 *
 * @param sequences whether the report lists every sequence
 */
public record Invocation(List<Request> requests, Format format, boolean sequences) {}
