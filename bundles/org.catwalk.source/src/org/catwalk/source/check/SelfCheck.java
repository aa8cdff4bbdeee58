package org.catwalk.source.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.Monitor;
import org.catwalk.engine.Request;
import org.catwalk.engine.results.Mishap;
import org.catwalk.engine.results.Suite;
import org.catwalk.engine.supervisor.Rehearsal;
import org.catwalk.source.junit.Dialect;
import org.catwalk.source.junit.TestClass;
import org.catwalk.source.merge.HouseStyle;
import org.catwalk.source.merge.Revision;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Checks suites for one request. It gets ready in the background, so it is best made before the run
 * that chooses the tests.
 */
public final class SelfCheck implements AutoCloseable {
  /** Each has cost a JVM, and perhaps the time for which a test may run. */
  private static final int MOST_LOSSES = 5;

  /** A class file's major version is this much more than its Java release. */
  private static final int MAJOR_OFFSET = 44;

  private final Request request;
  private final Thread warming = new Thread(this::warmUp, "catwalk-self-check");
  private volatile @Nullable Rehearsal rehearsal;
  private volatile boolean closed;

  /** The request's class path is that of the tests. */
  public SelfCheck(Request request) {
    this.request = request;
    warming.setDaemon(true);
    warming.start();
  }

  /** For the Java release that the subject was compiled for. Empty when cancelled. */
  public Optional<CheckedSuite> check(Suite suite, Monitor monitor) throws CannotRunException {
    return check(suite, suite.classFileVersion() - MAJOR_OFFSET, monitor);
  }

  /** For a given Java release. Empty when cancelled. */
  public Optional<CheckedSuite> check(Suite suite, int level, Monitor monitor)
      throws CannotRunException {
    try {
      warming.join();
      return correct(suite, level, monitor);
    } catch (IOException e) {
      throw new CannotRunException(
          "Cannot check the tests for " + request.target() + ": " + e.getMessage() + ".", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }

  private void warmUp() {
    try {
      correct(Sample.SUITE, Sample.SUITE.classFileVersion() - MAJOR_OFFSET, Monitor.NONE)
          .ifPresent(checked -> Revision.of(checked.behaviour(), null, HouseStyle.PLAIN));
    } catch (IOException | InterruptedException e) {
      // The real check will meet the same trouble, and report it.
      return;
    }
  }

  private Optional<CheckedSuite> correct(Suite suite, int level, Monitor monitor)
      throws IOException, InterruptedException {
    Libraries libraries = new Libraries(request.classPath());
    try {
      return correct(suite, new Dialect(level, libraries), monitor);
    } finally {
      libraries.release();
    }
  }

  private Optional<CheckedSuite> correct(Suite suite, Dialect dialect, Monitor monitor)
      throws IOException, InterruptedException {
    List<TestClass> classes =
        Stream.of(TestClass.Kind.values())
            .map(kind -> TestClass.of(kind, suite, dialect).with(Repairs::asserting))
            .toList();
    Set<Remark> remarks = new LinkedHashSet<>();
    int losses = 0;
    for (int round = 0; !monitor.isCancelled(); round++) {
      Rehearsal stage = stage();
      List<Proof> proofs = new ArrayList<>();
      for (TestClass tests : classes) {
        proofs.add(new Proof(tests.suppressingNothing(), round, remarks));
      }
      Path folder = stage.newFolder();
      compile(proofs, dialect, folder);
      if (proofs.stream().noneMatch(Proof::isChanged)) {
        run(proofs, stage, folder, monitor);
      }
      classes = proofs.stream().map(Proof::corrected).toList();
      if (proofs.stream().noneMatch(Proof::isChanged) && !monitor.isCancelled()) {
        return Optional.of(new CheckedSuite(classes.get(0), classes.get(1), List.copyOf(remarks)));
      } else if (!stage.isAlive() && ++losses > MOST_LOSSES) {
        throw new IOException("one test after another hangs or ends its JVM");
      }
    }
    return Optional.empty();
  }

  private void compile(List<Proof> proofs, Dialect dialect, Path folder) throws IOException {
    Map<Path, Proof> sources = new LinkedHashMap<>();
    for (Proof proof : proofs) {
      if (!proof.tests().drafts().isEmpty()) {
        Path file = folder.resolve(proof.tests().simpleName() + ".java");
        sources.put(Files.writeString(file, proof.listing.text()), proof);
      }
    }
    if (sources.isEmpty()) {
      return;
    }
    List<Path> classPath = new ArrayList<>(request.classPath());
    classPath.addAll(Libraries.ownJUnit());
    Compiler compiler = new Compiler(classPath, dialect.level(), request.jvm().home());
    List<Compiler.Problem> problems = compiler.compile(List.copyOf(sources.keySet()), folder);
    for (Compiler.Problem problem : problems) {
      Objects.requireNonNull(sources.get(problem.file())).hear(problem);
    }
    Optional<Compiler.Problem> error =
        problems.stream().filter(problem -> problem.token() == null).findFirst();
    if (error.isPresent() && proofs.stream().noneMatch(Proof::isChanged)) {
      throw new IOException("they do not compile (" + error.get().message() + ")");
    }
  }

  private void run(List<Proof> proofs, Rehearsal stage, Path folder, Monitor monitor)
      throws IOException, InterruptedException {
    List<Rehearsal.Test> tests =
        proofs.stream().flatMap(proof -> proof.runnable().stream()).toList();
    List<Path> classPath = new ArrayList<>(List.of(folder));
    classPath.addAll(request.classPath());
    for (Mishap mishap : stage.run(classPath, Libraries.ownJUnit(), tests, monitor)) {
      proofs.stream()
          .filter(proof -> proof.tests().qualifiedName().equals(mishap.className()))
          .forEach(proof -> proof.hear(mishap));
    }
  }

  private synchronized Rehearsal stage() throws IOException {
    Rehearsal current = rehearsal;
    if (closed) {
      throw new IOException("the check has ended");
    } else if (current == null || !current.isAlive()) {
      endRehearsal();
      rehearsal = current = new Rehearsal(request.jvm(), request.settings());
    }
    return current;
  }

  private synchronized void endRehearsal() {
    Rehearsal current = rehearsal;
    if (current != null) {
      current.close();
    }
  }

  @Override
  public void close() {
    closed = true;
    try {
      // It may be writing into the folder that is about to go.
      warming.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    endRehearsal();
  }
}
