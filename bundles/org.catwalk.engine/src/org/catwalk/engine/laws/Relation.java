package org.catwalk.engine.laws;

import java.util.Arrays;
import java.util.List;

/**
 * What {@code equals} or {@code compareTo} said of every pair of specimens, and the rules for that.
 */
final class Relation {
  private static final byte UNKNOWN = 2;

  private final List<Specimen> specimens;
  private final Complaint complaint;

  /** A sign; for {@code equals}, 0 is true and 1 is false. */
  private final byte[][] answers;

  /** Reports a broken rule. */
  interface Complaint {
    void broken(Law law, List<Specimen> specimens);
  }

  private interface Triple {
    boolean breaks(int first, int second, int third);
  }

  Relation(List<Specimen> specimens, Complaint complaint) {
    this.specimens = specimens;
    this.complaint = complaint;
    answers = new byte[specimens.size()][specimens.size()];
    for (byte[] row : answers) {
      Arrays.fill(row, UNKNOWN);
    }
  }

  void set(int first, int second, int sign) {
    answers[first][second] = (byte) sign;
  }

  void checkEquivalence() {
    if (!find(1, (a, b, c) -> answers[a][a] == 1, Law.REFLEXIVE)
        && !find(2, (a, b, c) -> answers[a][b] == 0 && answers[b][a] == 1, Law.SYMMETRIC)) {
      find(
          3,
          (a, b, c) -> answers[a][b] == 0 && answers[b][c] == 0 && answers[a][c] == 1,
          Law.TRANSITIVE);
    }
  }

  void checkHashes(int[] hashes, int unknown) {
    find(
        2,
        (a, b, c) ->
            answers[a][b] == 0
                && hashes[a] != hashes[b]
                && hashes[a] != unknown
                && hashes[b] != unknown,
        Law.EQUAL_HASHES);
  }

  void checkOrder() {
    if (!find(1, (a, b, c) -> isKnown(a, a) && answers[a][a] != 0, Law.ORDER_OF_SELF)
        && !find(
            2,
            (a, b, c) -> isKnown(a, b) && isKnown(b, a) && answers[a][b] != -answers[b][a],
            Law.ANTISYMMETRIC)) {
      find(
          3,
          (a, b, c) ->
              answers[a][b] <= 0
                  && answers[b][c] <= 0
                  && isKnown(a, c)
                  && answers[a][c] != Math.min(answers[a][b], answers[b][c]),
          Law.TRANSITIVE_ORDER);
    }
  }

  private boolean isKnown(int first, int second) {
    return answers[first][second] != UNKNOWN;
  }

  /** Complains of the first specimens, one, two or three of them, that break a rule. */
  private boolean find(int count, Triple rule, Law law) {
    int size = answers.length;
    // Doubling the range finds a culprit among the early, short sequences before a later one.
    for (int range = Math.min(2, size); ; range = Math.min(2 * range, size)) {
      for (int a = 0; a < range; a++) {
        for (int b = 0; b < (count > 1 ? range : 1); b++) {
          for (int c = 0; c < (count > 2 && answers[a][b] <= 0 ? range : 1); c++) {
            if (rule.breaks(a, b, c)) {
              complaint.broken(
                  law,
                  List.of(specimens.get(a), specimens.get(b), specimens.get(c)).subList(0, count));
              return true;
            }
          }
        }
      }
      if (range == size) {
        return false;
      }
    }
  }
}
