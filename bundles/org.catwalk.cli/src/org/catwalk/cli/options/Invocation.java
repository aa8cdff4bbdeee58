package org.catwalk.cli.options;

import java.nio.file.Path;
import java.util.List;
import org.catwalk.cli.report.Format;
import org.catwalk.engine.Request;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What a command asks for.
 *
 * @param sequences whether the report lists every sequence
 * @param acceptAll whether every new question is accepted without asking
 * @param dropStale whether answers that can no longer be replayed are removed
 * @param output the source root for generated tests, or null to find the project's own
 */
public record Invocation(
    List<Request> requests,
    Format format,
    boolean sequences,
    boolean acceptAll,
    boolean dropStale,
    @Nullable Path output) {}
