package org.catwalk.jdt.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;
import org.catwalk.engine.Jvm;
import org.catwalk.engine.Request;
import org.catwalk.engine.results.Result;
import org.catwalk.jdt.configuration.Location;
import org.catwalk.jdt.tests.kit.CleanWorkspace;
import org.catwalk.jdt.tests.kit.Launches;
import org.catwalk.jdt.tests.kit.SampleProject;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jdt.core.IClasspathAttribute;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;
import org.eclipse.jdt.launching.IVMInstall;
import org.eclipse.jdt.launching.JavaRuntime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Whatever JDT says about a project reaches the worker. */
@ExtendWith(CleanWorkspace.class)
class BuildPathTest {
  private static final String ASKER =
      "public class Asker { public int ask() { return q.Oracle.answer(); } }";
  private static final String ORACLE =
      "package q; public class Oracle { public static int answer() { return 42; } }";

  @TempDir Path outside;
  private SampleProject app;

  @BeforeEach
  void createProject() throws CoreException {
    app = SampleProject.create("an app");
  }

  @Test
  void requiredProjects() throws Exception {
    SampleProject library = oracleProject();
    app.add(JavaCore.newProjectEntry(library.java().getPath()));
    Request request = assertAnswers(Launches.configure(app.define("Asker", ASKER)));
    assertEquals(
        List.of(app.onDisk("target/classes"), library.onDisk("target/classes")),
        request.classPath());
    assertEquals(
        List.of(app.onDisk(SampleProject.SOURCES), library.onDisk(SampleProject.SOURCES)),
        request.sourcePath());
  }

  @Test
  void modules() throws Exception {
    SampleProject library = oracleProject();
    library.write(SampleProject.SOURCES + "/module-info.java", "module oracle { exports q; }");
    app.write(SampleProject.SOURCES + "/module-info.java", "module app { requires oracle; }");
    IClasspathAttribute[] module = {
      JavaCore.newClasspathAttribute(IClasspathAttribute.MODULE, "true")
    };
    app.add(JavaCore.newProjectEntry(library.java().getPath(), null, false, module, false));
    assertAnswers(Launches.configure(app.define("Asker", ASKER)));
  }

  @Test
  void aLinkedSourceFolderWithItsOwnOutput() throws Exception {
    Path sources = writeOracle();
    app.java().getProject().getFolder("linked").createLink(sources.toUri(), IResource.NONE, null);
    app.add(JavaCore.newSourceEntry(app.path("linked"), new IPath[0], app.path("linked-classes")));
    Request request = assertAnswers(Launches.configure(app.define("Asker", ASKER)));
    assertTrue(request.sourcePath().contains(sources), request.sourcePath()::toString);
  }

  @Test
  void aClassInALibraryWithAttachedSource() throws Exception {
    Path jar = outside.resolve("oracle.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new JarEntry("q/Oracle.class"));
      Files.copy(compileOracle().resolve("q/Oracle.class"), out);
    }
    Path sources = writeOracle();
    app.add(JavaCore.newLibraryEntry(IPath.fromPath(jar), IPath.fromPath(sources), null));
    ILaunchConfiguration configuration = Launches.configure(new Target(app.java(), "q.Oracle"));
    assertTrue(assertAnswers(configuration).sourcePath().contains(sources));
    assertEquals(jar.toString(), Location.BINARY.text(configuration));
  }

  @Test
  void aChosenLocationIsSearchedFirst() throws Exception {
    app.write(SampleProject.SOURCES + "/q/Oracle.java", ORACLE.replace("42", "0"));
    ILaunchConfigurationWorkingCopy copy =
        Launches.configure(app.define("Asker", ASKER)).getWorkingCopy();
    Location.BINARY.choose(copy, compileOracle().toString());
    assertAnswers(copy);
  }

  @Test
  void vmArgumentsAndTheEnvironment() throws Exception {
    Target sum =
        app.define(
            "Sum",
            """
            public class Sum {
              public int ask() {
                return Integer.getInteger("some tens") + Integer.parseInt(System.getenv("UNITS"));
              }
            }
            """);
    ILaunchConfigurationWorkingCopy copy = Launches.configure(sum).getWorkingCopy();
    copy.setAttribute(IJavaLaunchConfigurationConstants.ATTR_VM_ARGUMENTS, "\"-Dsome tens=40\"");
    copy.setAttribute(ILaunchManager.ATTR_ENVIRONMENT_VARIABLES, Map.of("UNITS", "2"));
    assertAnswers(copy);
  }

  @Test
  void theChosenJreUnlessItIsOlderThan17() throws Exception {
    Path eclipses = Jvm.current().home();
    Path other = Files.createSymbolicLink(outside.resolve("jre"), eclipses);
    assertEquals(other, homeWhenJreIs(other, "17"));
    assertEquals(eclipses, homeWhenJreIs(other, "11"));
    assertEquals(eclipses, homeWhenJreIs(other, "1.8"));
  }

  /** A definition file lets the one JRE that is sure to be here claim any version. */
  private Path homeWhenJreIs(Path home, String version) throws Exception {
    Path definition =
        Files.writeString(
            outside.resolve(version + ".ee"),
            """
            -Djava.home=%1$s
            -Dee.executable=%1$s/bin/java
            -Dee.bootclasspath=%1$s/lib/jrt-fs.jar
            -Dee.language.level=%2$s
            """
                .formatted(home, version));
    IVMInstall jre =
        JavaRuntime.createVMFromDefinitionFile(definition.toFile(), version, version)
            .convertToRealVM();
    try {
      app.write(SampleProject.SOURCES + "/q/Oracle.java", ORACLE);
      ILaunchConfigurationWorkingCopy copy =
          Launches.configure(app.define("Asker", ASKER)).getWorkingCopy();
      copy.setAttribute(
          IJavaLaunchConfigurationConstants.ATTR_JRE_CONTAINER_PATH,
          JavaRuntime.newJREContainerPath(jre).toPortableString());
      return assertAnswers(copy).jvm().home();
    } finally {
      jre.getVMInstallType().disposeVMInstall(jre.getId());
    }
  }

  private static Request assertAnswers(ILaunchConfiguration configuration) throws Exception {
    Result result = Launches.explore(configuration);
    assertEquals(List.of("42"), Launches.outcomes(result, 1));
    return result.request();
  }

  private static SampleProject oracleProject() throws CoreException {
    SampleProject library = SampleProject.create("library");
    library.write(SampleProject.SOURCES + "/q/Oracle.java", ORACLE);
    return library;
  }

  private Path writeOracle() throws IOException {
    Files.writeString(
        Files.createDirectories(outside.resolve("src/q")).resolve("Oracle.java"), ORACLE);
    return outside.resolve("src");
  }

  private Path compileOracle() throws IOException {
    Path classes = outside.resolve("classes");
    String source = writeOracle().resolve("q/Oracle.java").toString();
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, null, "--release", "17", "-d", classes.toString(), source));
    return classes;
  }
}
