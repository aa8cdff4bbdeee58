package org.catwalk.jdt.internal.markers;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.catwalk.engine.oracle.Question;
import org.catwalk.engine.oracle.Review;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.FindingKind;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.results.Severity;
import org.catwalk.jdt.workspace.Lines;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.jdt.workspace.Types;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jface.text.Document;

/** The marker that stands for a finding, before it is made. */
public record FindingMarker(IResource resource, String type, Map<String, Object> attributes) {
  static final String TYPE = "org.catwalk.jdt.finding";

  static final String ORACLE_TYPE = "org.catwalk.jdt.oracle";

  /** Of a mismatch whose new outcome can be accepted. */
  public static final String QUESTION = "question";

  private static final String PROJECT = "exploredProject";
  private static final String CLASS = "exploredClass";
  private static final String KIND = "kind";
  private static final String MEMBER = "member";

  /** The workspace refuses an attribute of more than 65,535 bytes, and no hover needs as many. */
  private static final int LONGEST_MESSAGE = 4000;

  static FindingMarker of(Target target, Finding finding, Review review) throws CoreException {
    Map<String, Object> attributes = new HashMap<>();
    review.questions().stream()
        .filter(question -> question.concerns(finding))
        .findFirst()
        .ifPresent(question -> attributes.put(QUESTION, identify(question)));
    attributes.put(PROJECT, target.project().getElementName());
    attributes.put(CLASS, target.qualifiedName());
    attributes.put(KIND, finding.kind().id());
    attributes.put(MEMBER, finding.member());
    attributes.put(IMarker.MESSAGE, message(finding));
    // An error would pass for a compile error, and make other launches ask whether to go on.
    attributes.put(
        IMarker.SEVERITY,
        finding.severity() == Severity.NOTE ? IMarker.SEVERITY_INFO : IMarker.SEVERITY_WARNING);
    IResource resource = locate(target.project(), finding.place(), attributes);
    return new FindingMarker(resource, type(finding.kind()), attributes);
  }

  /** The same in every run that shows the same outcome of the same sequence. */
  public static String identify(Question question) {
    return UUID.nameUUIDFromBytes(
            (question.statements() + question.remark()).getBytes(StandardCharsets.UTF_8))
        .toString();
  }

  /** The class whose run left the marker. */
  public static Target target(IMarker marker) {
    IProject project =
        marker.getResource().getWorkspace().getRoot().getProject(marker.getAttribute(PROJECT, ""));
    return new Target(JavaCore.create(project), marker.getAttribute(CLASS, ""));
  }

  static boolean isFrom(Target target, IMarker marker) {
    return marker.getAttribute(PROJECT, "").equals(target.project().getElementName())
        && marker.getAttribute(CLASS, "").equals(target.qualifiedName());
  }

  boolean hasCauseOf(IMarker marker) {
    return resource.equals(marker.getResource())
        && marker.getAttribute(KIND, "").equals(attributes.get(KIND))
        && marker.getAttribute(MEMBER, "").equals(attributes.get(MEMBER))
        && attributes
            .getOrDefault(IMarker.LINE_NUMBER, 0)
            .equals(marker.getAttribute(IMarker.LINE_NUMBER, 0));
  }

  void create() throws CoreException {
    resource.createMarker(type, attributes);
  }

  private static String type(FindingKind kind) {
    return switch (kind) {
      case CRASH, HANG, EXIT, OUT_OF_MEMORY, STACK_OVERFLOW, BLOCKED_ACTION ->
          "org.catwalk.jdt.crash";
      case OBJECT_CONTRACT -> "org.catwalk.jdt.contract";
      case ORACLE_MISMATCH -> ORACLE_TYPE;
    };
  }

  /** One line, because the Problems view shows it as a row. */
  private static String message(Finding finding) {
    String message = finding.message() + " — Sequence: " + String.join(" ", finding.statements());
    return message.length() > LONGEST_MESSAGE
        ? message.substring(0, LONGEST_MESSAGE) + "…"
        : message;
  }

  /** Adds the position. Code in a library has no file, so its marker goes on the project. */
  private static IResource locate(IJavaProject project, Place place, Map<String, Object> attributes)
      throws CoreException {
    if (place.line() > 0) {
      attributes.put(IMarker.LINE_NUMBER, place.line());
    }
    Optional<IType> type = Types.around(project, place.className());
    if (type.isPresent()
        && !type.get().isBinary()
        && type.get().getResource() instanceof IFile file) {
      Lines.code(new Document(file.readString()), place.line())
          .ifPresent(
              code -> {
                attributes.put(IMarker.CHAR_START, code.getOffset());
                attributes.put(IMarker.CHAR_END, code.getOffset() + code.getLength());
              });
      return file;
    }
    attributes.put(IMarker.LOCATION, place.file() + ":" + place.line());
    type.ifPresent(binary -> JavaCore.addJavaElementMarkerAttributes(attributes, binary));
    return project.getProject();
  }
}
