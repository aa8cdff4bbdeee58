package org.catwalk.jdt.generation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.catwalk.engine.results.Words;
import org.catwalk.jdt.configuration.TestPackage;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.source.check.CheckedSuite;
import org.catwalk.source.junit.TestClass;
import org.catwalk.source.merge.Revision;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaConventions;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.core.refactoring.CompilationUnitChange;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.text.edits.ReplaceEdit;

/** Puts a checked suite into the project of its class. */
public final class TestGeneration extends Refactoring {
  private final Target target;
  private final IJavaProject project;
  private final CheckedSuite suite;
  private final List<String> folders;
  private final List<Change> changes = new ArrayList<>();
  private String folder;
  private boolean addsJUnit;

  public TestGeneration(Target target, CheckedSuite suite) throws JavaModelException {
    this.target = target;
    this.suite = suite;
    project = target.project();
    folders = new TestFolders(project).candidates(suite.behaviour().path());
    folder = folders.get(0);
    addsJUnit = lacksJUnit();
  }

  /** The class that pins the target's behaviour, if it has been written. */
  public static Optional<IType> written(ILaunchConfiguration configuration, Target target)
      throws CoreException {
    Optional<IType> subject = target.type();
    if (subject.isEmpty()) {
      return subject;
    }
    String home = TestPackage.text(configuration).strip();
    String name = TestClass.Kind.BEHAVIOUR.nameFor(subject.get().getTypeQualifiedName('.'));
    return Optional.ofNullable(target.project().findType(home, name));
  }

  @Override
  public String getName() {
    return "Generate Tests for " + target.simpleName();
  }

  /** The project's test source folders, the likeliest first; or else the one to create. */
  public List<String> folders() {
    return folders;
  }

  /** Relative to the project. Returns what is wrong with it, if anything. */
  public Optional<String> chooseFolder(String chosen) {
    IPath path = IPath.fromOSString(chosen.strip());
    IProject home = project.getProject();
    if (path.isEmpty() || path.isAbsolute() || path.segment(0).equals("..")) {
      return Optional.of("Enter a folder within " + home.getName() + ", such as src/test/java.");
    }
    IStatus valid =
        home.getWorkspace()
            .validatePath(home.getFullPath().append(path).toString(), IResource.FOLDER);
    if (!valid.isOK()) {
      return Optional.of(valid.getMessage());
    }
    for (IPath part = path; !part.isEmpty(); part = part.removeLastSegments(1)) {
      if (home.findMember(part) instanceof IFile) {
        return Optional.of(part + " is a file.");
      }
    }
    folder = path.removeTrailingSeparator().toString();
    return Optional.empty();
  }

  public boolean lacksJUnit() {
    return !suite.behaviour().dialect().hasJUnit();
  }

  public void addJUnit(boolean wanted) {
    addsJUnit = wanted;
  }

  /** What the suite holds and what checking it found, in sentences. */
  public List<String> description() {
    Stream<String> classes =
        suite.classes().stream()
            .filter(tests -> !tests.drafts().isEmpty())
            .map(
                tests ->
                    tests.simpleName()
                        + " has "
                        + Words.count(tests.drafts().size(), "test")
                        + (tests.kind() == TestClass.Kind.FINDINGS
                            ? " for the faults found, failing until they are fixed."
                            : ", compiled and passing."));
    return Stream.concat(classes, suite.notes().stream()).toList();
  }

  /** The file of the tests that pin the behaviour. It exists once the change is made. */
  public ICompilationUnit behaviourTests() {
    return unit(suite.behaviour());
  }

  private ICompilationUnit unit(TestClass tests) {
    return project
        .getPackageFragmentRoot(project.getProject().getFolder(folder))
        .getPackageFragment(tests.suite().testPackage())
        .getCompilationUnit(tests.simpleName() + ".java");
  }

  @Override
  @NonNullByDefault({})
  public RefactoringStatus checkInitialConditions(IProgressMonitor monitor) {
    return new RefactoringStatus();
  }

  @Override
  @NonNullByDefault({})
  public RefactoringStatus checkFinalConditions(IProgressMonitor monitor) throws CoreException {
    changes.clear();
    RefactoringStatus status = new RefactoringStatus();
    // The preview opens on the first change, which should be the tests.
    for (TestClass tests : suite.classes()) {
      revise(tests, status);
    }
    List<IClasspathEntry> before = List.of(project.getRawClasspath());
    List<IClasspathEntry> after =
        BuildPath.forTests(project, project.getPath().append(folder), addsJUnit);
    if (!after.equals(before)) {
      IStatus valid =
          JavaConventions.validateClasspath(
              project, after.toArray(IClasspathEntry[]::new), project.getOutputLocation());
      if (valid.matches(IStatus.ERROR)) {
        return RefactoringStatus.createFatalErrorStatus(valid.getMessage());
      }
      List<String> added =
          after.stream()
              .filter(
                  entry -> before.stream().noneMatch(old -> old.getPath().equals(entry.getPath())))
              .map(
                  entry ->
                      entry.getEntryKind() == IClasspathEntry.CPE_SOURCE
                          ? "the test source folder " + folder
                          : "JUnit 5")
              .toList();
      changes.add(
          new BuildPathChange(
              "Add " + String.join(" and ", added) + " to the build path",
              project,
              before,
              after,
              List.of()));
    }

    return status;
  }

  private void revise(TestClass tests, RefactoringStatus status) throws CoreException {
    ICompilationUnit unit = unit(tests);
    IResource file = unit.getResource();
    file.refreshLocal(IResource.DEPTH_ZERO, null);
    String old = file.exists() ? ProjectStyle.currentText(unit) : "";
    Revision revision = Revision.of(tests, file.exists() ? old : null, ProjectStyle.of(unit));
    switch (revision.action()) {
      case CREATED -> changes.add(UnitChange.creating(unit, revision.text()));
      case DELETED -> changes.add(UnitChange.deleting(unit, old));
      case UPDATED -> {
        CompilationUnitChange change = new CompilationUnitChange(unit.getElementName(), unit);
        change.setEdit(new ReplaceEdit(0, old.length(), revision.text()));
        changes.add(change);
      }
      case REFUSED ->
          status.addWarning(
              unit.getElementName() + " is left as it is: " + revision.reason() + ".");
      default -> {}
    }
  }

  @Override
  @NonNullByDefault({})
  public Change createChange(IProgressMonitor monitor) {
    CompositeChange all = new CompositeChange(getName(), changes.toArray(Change[]::new));
    all.markAsSynthetic();
    return all;
  }
}
