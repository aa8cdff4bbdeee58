package org.catwalk.engine.partition;

import java.util.ArrayList;
import java.util.List;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.protocol.Callable;
import org.catwalk.engine.protocol.Protocol;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Literals;
import org.catwalk.engine.sequence.Value;

/**
 * Inputs that the prefix offers an operation: the object itself, and what earlier calls took and
 * gave.
 */
record Offers(Lane lane, Protocol protocol, Callable operation) {
  List<Value> to(int parameter) {
    Shape shape = operation.parameters().get(parameter);
    Class<?> type = shape.raw();
    List<Value> offers = new ArrayList<>();
    for (int index = 0; index < lane.prefix().size(); index++) {
      Call call = lane.prefix().get(index);
      Callable earlier = protocol.operations().get(call.operation());
      for (int i = 0; i < earlier.parameters().size(); i++) {
        if (earlier.parameters().get(i).raw() == type
            && call.arguments().get(i) instanceof Value.Literal literal) {
          offers.add(literal);
        }
      }
      Object result = lane.earlierResult(index);
      if (result != null && Literals.exists(result)) {
        if (result.getClass() == Shape.boxed(type)) {
          offers.add(new Value.Literal(result));
        }
      } else if (result != null && fits(earlier.result(), shape, index)) {
        offers.add(new Value.Earlier(index));
      }
    }
    return offers;
  }

  private boolean fits(Shape result, Shape parameter, int index) {
    if (parameter.raw() == Object.class) {
      // An object that contains itself breaks hashCode and toString even in the JDK's collections.
      return index == 0 && operation.member().isEquals();
    }
    return result.fits(parameter);
  }
}
