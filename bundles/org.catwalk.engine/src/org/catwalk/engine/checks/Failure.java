package org.catwalk.engine.checks;

import org.catwalk.engine.sequence.Member;

/**
 * An exception that ended a call, with what the trace knows of it.
 *
 * @param thrown has its stack trace
 * @param site the probe of the instruction that raised it
 * @param hits the probes that the call passed
 * @param nulls the arguments that are or contain null, as a bit mask by position
 * @param storedNull whether an earlier call was passed null
 * @param selfArgument whether the sequence passed the object to itself
 */
public record Failure(
    Member member,
    Throwable thrown,
    int site,
    int[] hits,
    long nulls,
    boolean storedNull,
    boolean selfArgument) {}
