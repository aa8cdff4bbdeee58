package org.catwalk.engine.hooks;

import java.lang.StackWalker.StackFrame;
import java.util.Iterator;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Tells who is iterating. The JDK iterates over its own sets as it starts a service, and that must
 * not mark whichever sequence happened to need the service first.
 */
final class OrderReader implements Function<Stream<StackFrame>, Boolean> {
  /** The walk links lambdas, and that iterates over such sets too. */
  private static final ThreadLocal<@Nullable Boolean> WALKING = new ThreadLocal<>();

  private OrderReader() {}

  /** Whether only code that passes elements or their text along lies between here and the user. */
  static boolean isUser() {
    if (WALKING.get() != null) {
      return false;
    }
    WALKING.set(true);
    try {
      return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
          .walk(new OrderReader());
    } finally {
      WALKING.remove();
    }
  }

  @Override
  public Boolean apply(Stream<StackFrame> stack) {
    for (Iterator<StackFrame> frames = stack.iterator(); frames.hasNext(); ) {
      StackFrame frame = frames.next();
      if (!passesAlong(frame)) {
        return HashHooks.isUsers(frame.getDeclaringClass());
      }
    }
    return false;
  }

  private static boolean passesAlong(StackFrame frame) {
    Class<?> type = frame.getDeclaringClass();
    String name = type.getName();
    if (type.getClassLoader() != null || frame.getMethodName().equals("<clinit>")) {
      return false;
    }
    return type.getPackageName().equals(OrderReader.class.getPackageName())
        || name.startsWith("java.util.")
            && !name.startsWith("java.util.ServiceLoader")
            && !name.startsWith("java.util.ResourceBundle")
        || name.startsWith("java.lang.String")
        || name.equals("java.lang.AbstractStringBuilder")
        || type == Iterable.class;
  }
}
