package org.catwalk.jdt.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.catwalk.jdt.tests.kit.CleanWorkspace;
import org.catwalk.jdt.tests.kit.SampleProject;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.jdt.workspace.Types;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(CleanWorkspace.class)
class TypesTest {
  private static final String CART =
      """
      public class Cart {
        public static class Line { int inLine; }
        private static class Node { int inNode; }
        Object make() { return new Object() { int inAnonymous; }; }
      }
      class Helper { int inHelper; }
      """;

  @Test
  void aPositionStandsForTheNearestClassThatCanBeCalled() throws Exception {
    ICompilationUnit unit =
        SampleProject.create("shop").define("Cart", CART).type().orElseThrow().getCompilationUnit();
    Map<String, String> expected =
        Map.of(
            "package", "p.Cart",
            "inLine", "p.Cart$Line",
            "inNode", "p.Cart",
            "inAnonymous", "p.Cart",
            "inHelper", "p.Helper");
    for (String word : expected.keySet()) {
      IJavaElement element = unit.getElementAt(unit.getSource().indexOf(word));
      assertEquals(
          expected.get(word), Target.of(Types.explorable(element).orElseThrow()).className());
    }
  }

  @Test
  void findsNestedSecondaryAndAnonymousClassesByName() throws Exception {
    IJavaProject project = SampleProject.create("shop").define("Cart", CART).project();
    assertEquals("Line", Types.named(project, "p.Cart$Line").orElseThrow().getElementName());
    assertEquals("Line", Types.named(project, "p.Cart.Line").orElseThrow().getElementName());
    assertEquals("Helper", Types.named(project, "p.Helper").orElseThrow().getElementName());
    assertEquals("Cart", Types.around(project, "p.Cart$1").orElseThrow().getElementName());
    for (String nonsense : List.of("", ".", "p.", "p.Basket", "p/Cart", "$", "a b<c>")) {
      assertEquals(Optional.empty(), Types.named(project, nonsense), nonsense);
    }
  }
}
