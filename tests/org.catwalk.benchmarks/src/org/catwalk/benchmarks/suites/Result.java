package org.catwalk.benchmarks.suites;

import java.util.Optional;

/**
 * One row of the table.
 *
 * @param verifying the tests that assert a call on a collaborator
 * @param errors the error findings
 * @param peer EvoSuite's score, where one is recorded
 */
record Result(String name, Score score, long verifying, long errors, Optional<Score> peer) {}
