package org.catwalk.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The arrows of docs/architecture.md. A rule that matches no class fails too. */
class ArchitectureTest {
  private static final JavaClasses ALL =
      new ClassFileImporter()
          .importPaths(
              Stream.of("engine", "source", "jdt", "ui", "cli")
                  .map(bundle -> Path.of("../../bundles/org.catwalk." + bundle, "target/classes"))
                  .toList());

  private static final String ENGINE = "org.catwalk.engine";

  /** The engine as a front end sees it. */
  private static final List<String> ENGINE_API =
      List.of(
          ENGINE,
          ENGINE + ".oracle",
          ENGINE + ".results",
          ENGINE + ".sequence",
          ENGINE + ".settings",
          ENGINE + ".testcase");

  /** What runs in Eclipse or the command line. Every other package is the worker's alone. */
  private static final String[] SUPERVISOR_SIDE =
      Stream.concat(
              ENGINE_API.stream(),
              Stream.of("supervisor", "launch", "channel", "store", "wire")
                  .map(name -> ENGINE + "." + name))
          .toArray(String[]::new);

  @Test
  void theEngineUsesOnlyTheJdkAndAsm() {
    mayUse(ENGINE + "..", List.of(), "org.objectweb.asm..");
  }

  @Test
  void theHooksCanLiveOnTheBootClassPath() {
    mayUse(ENGINE + ".hooks..", List.of());
  }

  @Test
  void sourceUsesJdtCoreButNoWorkspace() {
    mayUse(
        "org.catwalk.source..",
        ENGINE_API,
        ENGINE + ".supervisor",
        "org.eclipse.jdt.core..",
        // Only to find the JUnit against which tests are checked where a project has none.
        "org.junit..",
        "org.opentest4j",
        "org.apiguardian.api",
        "org.eclipse.core.runtime..");
  }

  @Test
  void jdtUsesTheWorkspaceButNoUi() {
    mayUse(
        "org.catwalk.jdt..",
        ENGINE_API,
        "org.catwalk.source..",
        "org.eclipse.core..",
        "org.eclipse.debug.core..",
        "org.eclipse.jdt.core..",
        "org.eclipse.jdt.launching..",
        "org.eclipse.jdt.junit",
        "org.eclipse.ltk.core..",
        "org.eclipse.text.edits",
        // Despite its name, this package is in org.eclipse.text, which has no UI.
        "org.eclipse.jface.text",
        "org.osgi..");
  }

  @Test
  void uiReachesTheEngineThroughJdt() {
    mayUse("org.catwalk.ui..", ENGINE_API, "org.catwalk.jdt..", "org.eclipse..", "org.osgi..");
  }

  @Test
  void theCommandLineKnowsNothingOfEclipse() {
    mayUse(
        "org.catwalk.cli..",
        ENGINE_API,
        "org.catwalk.source..",
        "picocli..",
        "com.google.gson.stream..",
        "sun.misc");
  }

  @Test
  void theSupervisorSideNeverTouchesTheWorkerSide() {
    for (String side : SUPERVISOR_SIDE) {
      mayUse(side, List.of(SUPERVISOR_SIDE), "org.objectweb.asm..");
    }
  }

  @Test
  void theSupervisorSideLoadsNoClasses() {
    noClasses()
        .that()
        .resideInAnyPackage(SUPERVISOR_SIDE)
        .should()
        .dependOnClassesThat()
        .areAssignableTo(ClassLoader.class)
        .check(ALL);
  }

  @Test
  void nothingUsesJavaSerialization() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ObjectInputStream.class, ObjectOutputStream.class)
        .check(ALL);
  }

  private static void mayUse(String user, List<String> engine, String... others) {
    List<String> allowed =
        new ArrayList<>(List.of(user, "java..", "javax..", "org.eclipse.jdt.annotation"));
    allowed.addAll(engine);
    allowed.addAll(List.of(others));
    classes()
        .that()
        .resideInAPackage(user)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed.toArray(String[]::new))
        .check(ALL);
  }
}
