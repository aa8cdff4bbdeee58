package org.catwalk.engine.validation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What judging one task's rows found, beside the marks in its block. */
public final class Judgement {
  final Map<Long, Candidate> candidates = new LinkedHashMap<>();
  final List<Mismatches.SideEffect> sideEffects = new ArrayList<>();
}
