package org.catwalk.engine.results;

import java.util.List;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.testcase.TestCase;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The tests that a run chose, before they are written as Java.
 *
 * @param classFileVersion the major version of the subject's class file
 * @param setUp static calls that must precede each test, so that none depends on another
 * @param tests those that pin the behaviour seen, grouped by the member under test
 * @param stubs every interface that some test stubs
 * @param notes sentences on what was left out, and why
 */
public record Suite(
    TypeName subject,
    String testPackage,
    int classFileVersion,
    List<Call> setUp,
    List<TestCase> tests,
    List<FindingTest> findings,
    List<StubType> stubs,
    Strength strength,
    List<String> notes) {

  /**
   * A test that fails until a fault is fixed.
   *
   * @param disabled why it must not run, if it must not
   */
  public record FindingTest(Finding finding, TestCase test, @Nullable String disabled) {}

  /** An interface, and the methods that a class which implements it must have. */
  public record StubType(TypeName type, List<Member> methods) {}

  /**
   * How many of the class's branches the tests take, and how many small faults they would catch.
   */
  public record Strength(int coveredBranches, int branches, int killedMutants, int mutants) {}
}
