package org.catwalk.engine.sequence;

import java.util.List;

/**
 * One step of a sequence.
 *
 * @param operation the member's position in the protocol
 */
public record Call(int operation, Member member, List<Value> arguments) {}
