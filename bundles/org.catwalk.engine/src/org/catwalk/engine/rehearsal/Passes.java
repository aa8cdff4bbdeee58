package org.catwalk.engine.rehearsal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.catwalk.engine.guard.Guard;
import org.catwalk.engine.results.Mishap;
import org.catwalk.engine.supervisor.Rehearsal;
import org.catwalk.engine.wire.Channel;
import org.catwalk.engine.wire.Message;
import org.eclipse.jdt.annotation.Nullable;

/** Runs the tests again and again, each time as another machine on another day might. */
public final class Passes implements Runnable {
  private static final int SHUFFLES = 2;

  /** For tests that read the clock, randomness or hashes, and may pass by luck. */
  private static final int REPEATS = 10;

  /** A test that sleeps for longer runs only where sleeping takes no time. */
  private static final long NAP_MILLIS = 20;

  private final Message.Rehearse job;
  private final Channel channel;
  private final Set<Integer> reported = new HashSet<>();
  private final Set<Integer> varied = new TreeSet<>();
  private final Set<Integer> sleepers = new HashSet<>();
  private int pass;

  public Passes(Message.Rehearse job, Channel channel) {
    this.job = job;
    this.channel = channel;
  }

  @Override
  public void run() {
    Message last = new Message.Rehearsed();
    try {
      Guard.awaitArmed();
      if (!job.tests().isEmpty()) {
        rehearse();
      }
    } catch (IOException | ReflectiveOperationException | RuntimeException | Error e) {
      last = new Message.Refusal("they cannot be run (" + e + ")", "");
    }
    try {
      channel.send(last);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void rehearse() throws IOException, ReflectiveOperationException {
    URL[] classPath = urls(job.classPath());
    List<String> withJUnit = Stream.concat(job.classPath().stream(), job.junit().stream()).toList();
    List<Integer> order = new ArrayList<>(IntStream.range(0, job.tests().size()).boxed().toList());
    try (Frameworks frameworks = new Frameworks(urls(withJUnit), job.tests().get(0).className());
        TestLoader first = new TestLoader(classPath, frameworks, true, 0);
        TestLoader untouched = new TestLoader(classPath, frameworks, false, 1)) {
      frameworks.keepMockitoPlain(Path.of(job.classPath().get(0)));
      pass(order, first, false);
      Collections.reverse(order);
      List<Integer> awake =
          new ArrayList<>(order.stream().filter(test -> !sleepers.contains(test)).toList());
      pass(awake, untouched, true);
      for (int i = 0; i < SHUFFLES; i++) {
        Collections.shuffle(awake, new Random(i));
        pass(awake, untouched, false);
      }
      varied.addAll(sleepers);
      for (int i = 0; i < REPEATS; i++) {
        try (TestLoader fresh = new TestLoader(classPath, frameworks, true, i + 2)) {
          pass(order.stream().filter(varied::contains).toList(), fresh, i == 0);
        }
      }
    }
  }

  /** Abroad, the default locale and time zone are not this machine's. */
  private void pass(List<Integer> order, TestLoader loader, boolean abroad)
      throws IOException, ReflectiveOperationException {
    Properties properties = (Properties) System.getProperties().clone();
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    if (abroad) {
      Locale.setDefault(locale.getLanguage().equals("de") ? Locale.US : Locale.GERMANY);
      TimeZone.setDefault(
          TimeZone.getTimeZone(zone.getRawOffset() < 0 ? "GMT+05:45" : "GMT-09:30"));
    }
    Thread.currentThread().setContextClassLoader(loader);
    Circumstances world = new Circumstances(pass++, loader.orderSeed);
    Map<String, @Nullable Performance> classes = new HashMap<>();
    try {
      for (int index : order) {
        Rehearsal.Test test = job.tests().get(index);
        channel.send(new Message.Trying(index));
        Performance performance = classes.get(test.className());
        if (performance == null) {
          performance = new Performance(loader.loadClass(test.className()));
          classes.put(test.className(), performance);
        }
        Throwable thrown = performance.run(test.method(), world);
        judge(index, thrown, world.end());
      }
    } finally {
      System.setProperties(properties);
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
    }
  }

  private void judge(int index, @Nullable Throwable thrown, Circumstances.Conduct conduct)
      throws IOException {
    Rehearsal.Test test = job.tests().get(index);
    if (conduct.varied()) {
      varied.add(index);
    }
    if (conduct.sleptMillis() > NAP_MILLIS) {
      sleepers.add(index);
    }
    String misconduct =
        conduct.sleptMillis() > job.patienceMillis()
            ? "it sleeps for too long"
            : conduct.misconduct();
    if (misconduct != null) {
      report(index, Mishap.Kind.MISCONDUCT, 0, misconduct);
    } else if (test.mustFail() && thrown == null) {
      report(index, Mishap.Kind.PASS, 0, "it passes");
    } else if (!test.mustFail() && thrown != null) {
      int line =
          Stream.of(thrown.getStackTrace())
              .filter(
                  frame ->
                      frame.getClassName().equals(test.className())
                          && frame.getMethodName().equals(test.method()))
              .mapToInt(StackTraceElement::getLineNumber)
              .findFirst()
              .orElse(0);
      boolean asserted = thrown instanceof AssertionError;
      report(
          index,
          asserted ? Mishap.Kind.ASSERTION : Mishap.Kind.EXCEPTION,
          line,
          (asserted ? "an assertion fails" : "it throws " + thrown.getClass().getSimpleName())
              + " in another order, or with another clock, locale or hash");
    }
  }

  private void report(int index, Mishap.Kind kind, int line, String text) throws IOException {
    Rehearsal.Test test = job.tests().get(index);
    if (reported.add(index)) {
      channel.send(
          new Message.Tripped(new Mishap(test.className(), test.method(), kind, line, text)));
    }
  }

  private static URL[] urls(List<String> entries) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (String entry : entries) {
      urls.add(Path.of(entry).toUri().toURL());
    }
    return urls.toArray(URL[]::new);
  }
}
