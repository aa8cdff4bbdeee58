package org.catwalk.engine.results;

import java.math.BigInteger;
import java.util.List;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.settings.Convention;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What is known about one class.
 *
 * @param className its binary name
 * @param convention the one applied: STATIC for a class that offers only static methods
 * @param operations starts, then methods, each in canonical order
 * @param skipped public members that the convention or the user left out
 * @param cycles the sequences executed in each cycle begun; empty below EXPLORATION
 * @param partitionSizes for each number of samples, how many partitions had that many; ascending
 * @param suite null until a run under GENERATION has chosen its tests
 * @param notes sentences on what limited the run, or that nothing did
 * @param output the start of what the last call of each sequence printed, in canonical order
 * @param memoryUse the share of the worker's heap in use after its last collection, from 0 to 1
 */
public record Report(
    String className,
    boolean isEnum,
    Convention convention,
    Status status,
    List<Operation> operations,
    List<Skipped> skipped,
    List<Long> cycles,
    Summary summary,
    List<PartitionSize> partitionSizes,
    Reach reach,
    List<Finding> findings,
    @Nullable Suite suite,
    List<String> notes,
    String output,
    double memoryUse) {

  /** A public member that is no operation, and why. */
  public record Skipped(Member member, String reason) {}

  /** One bar of the histogram of partition sizes. */
  public record PartitionSize(int samples, long partitions) {}

  /** The report of a run that has yet to read its class. */
  public static Report empty(String className, Convention convention) {
    Summary nothing = new Summary(0, 0, 0, 0, 0, BigInteger.ZERO, 0, 0, 0);
    return new Report(
        className,
        false,
        convention,
        Status.RUNNING,
        List.of(),
        List.of(),
        List.of(),
        nothing,
        List.of(),
        Reach.NONE,
        List.of(),
        null,
        List.of(),
        "",
        0);
  }

  public boolean hasErrors() {
    return findings.stream().anyMatch(finding -> finding.severity() == Severity.ERROR);
  }

  public Report withStatus(Status changed) {
    return with(changed, summary, findings);
  }

  public Report withVerdicts(Summary judged, List<Finding> standing) {
    return with(status, judged, standing);
  }

  private Report with(Status newStatus, Summary newSummary, List<Finding> newFindings) {
    return new Report(
        className,
        isEnum,
        convention,
        newStatus,
        operations,
        skipped,
        cycles,
        newSummary,
        partitionSizes,
        reach,
        newFindings,
        suite,
        notes,
        output,
        memoryUse);
  }
}
