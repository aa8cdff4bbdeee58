package org.catwalk.engine.testcase;

import java.util.List;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One call of a test. Its arguments hold no answer or injection, and a {@link Value.Stub} only as
 * the whole value of a variable. One that is repeated has no expectation, and no later step uses
 * its result.
 *
 * @param stubbings what stubs are told just before it
 * @param expectation what is asserted of it, if anything
 */
public record Step(List<Stubbing> stubbings, Call call, @Nullable Expectation expectation) {

  /**
   * What a stub's method gives from now on, whatever its arguments: each result in turn, and then
   * the last again and again. Until then it gives zero, false, null, or an empty optional,
   * collection, map or stream.
   *
   * @param stub the position of the variable that holds the stub
   * @param results each may be a {@link Value.Throw} or a {@link Value.Parameter}
   */
  public record Stubbing(int stub, Member method, List<Value> results) {}
}
