package org.catwalk.source.check;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.catwalk.engine.Jvm;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.CorrectionEngine;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** Compiles tests as Eclipse does by default. A method with an error still gives a class file. */
record Compiler(List<Path> classPath, int level, Path javaHome) {
  /** Nothing that tests use is newer. */
  private static final int NEWEST_SYNTAX = 17;

  /**
   * An error or a warning.
   *
   * @param token what {@code @SuppressWarnings} calls it; null when it cannot be suppressed
   */
  record Problem(Path file, int line, String message, @Nullable String token) {}

  /** Leaves the classes in the folder. */
  List<Problem> compile(List<Path> sources, Path folder) throws IOException {
    Path log = folder.resolve("problems.xml");
    List<String> arguments = new ArrayList<>(platform());
    arguments.addAll(
        List.of(
            "-proc:none", "-proceedOnError", "-g", "-maxProblems", "100000", "-encoding", "UTF-8"));
    arguments.addAll(
        List.of(
            "-warn:+unusedLocal,unlikelyEqualsArgumentType",
            "-log",
            log.toString(),
            "-d",
            folder.toString()));
    for (Path entry : classPath) {
      if (Files.exists(entry)) {
        arguments.addAll(List.of("-cp", entry.toString()));
      }
    }
    sources.forEach(source -> arguments.add(source.toString()));
    StringWriter complaints = new StringWriter();
    PrintWriter printed = new PrintWriter(complaints);
    boolean compiled =
        BatchCompiler.compile(arguments.toArray(String[]::new), printed, printed, null);
    List<Problem> problems = complaints.getBuffer().isEmpty() ? List.of() : read(log);
    if (!compiled && problems.isEmpty()) {
      throw new IOException(
          "the compiler said: " + complaints.toString().lines().findFirst().orElse("nothing"));
    }
    return problems;
  }

  /** The library of the project's own level, where this JVM knows it, or else the project's JRE. */
  private List<String> platform() {
    Path own = Jvm.current().home();
    if (level < Runtime.version().feature()
        && level <= NEWEST_SYNTAX
        && Files.exists(own.resolve("lib/ct.sym"))) {
      return List.of("--release", String.valueOf(level));
    }
    String syntax = "-" + Math.min(level, NEWEST_SYNTAX);
    return level > 8 && !javaHome.equals(own)
        ? List.of(syntax, "--system", javaHome.toString())
        : List.of(syntax);
  }

  private static List<Problem> read(Path log) throws IOException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    List<Problem> problems = new ArrayList<>();
    try (InputStream in = Files.newInputStream(log)) {
      XMLStreamReader xml = factory.createXMLStreamReader(in);
      Path file = log;
      while (xml.hasNext()) {
        String element = xml.next() == XMLStreamReader.START_ELEMENT ? xml.getLocalName() : "";
        if (element.equals("source")) {
          file = Path.of(xml.getAttributeValue(null, "path"));
        } else if (element.equals("problem")) {
          int line = Integer.parseInt(xml.getAttributeValue(null, "line"));
          int id = Integer.parseInt(xml.getAttributeValue(null, "problemID"));
          boolean error = "ERROR".equals(xml.getAttributeValue(null, "severity"));
          xml.nextTag();
          String message = xml.getAttributeValue(null, "value");
          problems.add(
              new Problem(
                  file, line, message, error ? null : CorrectionEngine.getWarningToken(id)));
        }
      }
    } catch (XMLStreamException e) {
      throw new IOException("the compiler's log cannot be read", e);
    }
    return problems;
  }
}
