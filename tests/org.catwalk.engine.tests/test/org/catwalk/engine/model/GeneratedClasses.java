package org.catwalk.engine.model;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/** The source of random classes that the plain explorer can read. */
final class GeneratedClasses {
  static final String NAME = "Generated";

  private static final String FIELDS =
      """
      static class Node { int value; Node next; }
      static class Tagged extends Node { char tag = 'a'; }
      private int count;
      private long total;
      private double ratio;
      private boolean on;
      private byte hidden;
      private String text = "";
      private Object any;
      private int[] slots = new int[2];
      private int[] spare = new int[2];
      private Node[] nodes = new Node[2];
      private List<Integer> numbers = new ArrayList<>();
      private List<Integer> others = new LinkedList<>();
      private final List<Node> chain = new ArrayList<>();
      private Node first = new Node();
      private Node second = new Node();
      """;

  /** Each group works on the same few fields, so that its statements undo and repeat each other. */
  private static final List<List<String>> STATEMENTS =
      List.of(
          List.of(
              "count++;",
              "count--;",
              "count = (count + 1) % 3;",
              "on = !on;",
              "total ^= 1L << 40;",
              "total += count;",
              "ratio = -ratio;",
              "ratio = on ? Double.NaN : 0.5;",
              "hidden ^= 1;",
              "count = 6 / (count + 1);"),
          List.of(
              "text += \"a\";",
              "text = text.substring(1);",
              "text = new String(text);",
              "text = text.equals(\"Aa\") ? \"BB\" : \"Aa\";",
              "text = on ? null : \"\";",
              "any = text;",
              "any = 1;",
              "any = 1L;",
              "any = 1000 + count;"),
          List.of(
              "slots[0] ^= 1;",
              "slots[count]++;",
              "slots = new int[] {slots[1], slots[0]};",
              "spare = slots;",
              "spare = spare.clone();",
              "spare[1] = slots[0];",
              "slots = Arrays.copyOf(slots, 3);",
              "any = spare;"),
          List.of(
              "numbers.add(count);",
              "numbers.remove(0);",
              "numbers.clear();",
              "numbers.add(200); numbers.remove(numbers.size() - 1);",
              "Collections.reverse(numbers);",
              "others = numbers;",
              "others.add(numbers.size());",
              "others = new ArrayList<>(others);",
              "numbers = new LinkedList<>(numbers);"),
          List.of(
              "first.value ^= 1;",
              "second = first;",
              "second = new Node();",
              "second = new Tagged();",
              "first.next = second;",
              "second.next = first;",
              "first = first.next;",
              "{ Node node = new Node(); node.next = first; first = node; }",
              "{ Node node = first; first = second; second = node; }",
              "nodes[on ? 1 : 0] = second;",
              "chain.add(first);",
              "second = chain.remove(0);",
              "any = this;"));

  private static final List<String> CONDITIONS =
      List.of(
          "on",
          "count > 1",
          "hidden != 0",
          "first == second",
          "numbers.isEmpty()",
          "slots[0] == 0");

  private static final List<String> RESULTS =
      List.of(
          "void",
          "void",
          "int count",
          "String text",
          "boolean on",
          "int numbers.size()",
          "Object first");

  private GeneratedClasses() {}

  static Arbitrary<String> sources() {
    return Arbitraries.of(STATEMENTS)
        .list()
        .ofMinSize(1)
        .ofMaxSize(2)
        .map(groups -> groups.stream().flatMap(List::stream).toList())
        .flatMap(pool -> method(pool).list().ofMinSize(4).ofMaxSize(7))
        .map(GeneratedClasses::source);
  }

  /** With {@code NAME} in place of its name. */
  private static Arbitrary<String> method(List<String> pool) {
    Arbitrary<String> plain = Arbitraries.of(pool);
    Arbitrary<String> condition = Arbitraries.of(CONDITIONS).map(test -> "if (" + test + ") ");
    Arbitrary<String> statement =
        Arbitraries.frequencyOf(
            Tuple.of(8, plain),
            Tuple.of(
                2,
                Combinators.combine(condition, plain)
                    .as((test, body) -> test + "{ " + body + " }")),
            Tuple.of(1, Arbitraries.of(STATEMENTS.get(0))),
            Tuple.of(1, condition.map(test -> test + "throw new IllegalStateException();")));
    return Combinators.combine(statement.list().ofMinSize(1).ofMaxSize(2), Arbitraries.of(RESULTS))
        .as(
            (statements, result) -> {
              String[] parts = result.split(" ");
              String end = parts.length == 1 ? "" : " return " + parts[1] + ";";
              return "public "
                  + parts[0]
                  + " NAME() { "
                  + String.join(" ", statements)
                  + end
                  + " }\n";
            });
  }

  private static String source(List<String> methods) {
    StringBuilder source =
        new StringBuilder("import java.util.*;\npublic class " + NAME + " {\n" + FIELDS);
    for (int i = 0; i < methods.size(); i++) {
      source.append(methods.get(i).replace("NAME", "m" + i));
    }
    return source.append("public int observe() { return count; }\n}\n").toString();
  }
}
