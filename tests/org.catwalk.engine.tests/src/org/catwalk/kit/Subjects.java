package org.catwalk.kit;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/** Compiles classes for CatWalk to explore. */
public final class Subjects {
  private static final Pattern NAME =
      Pattern.compile("public (?:\\w+ )*?(?:class|enum|record|interface) (\\w+)");

  private Subjects() {}

  /** Writes the sources to the folder, and their classes beside them. Returns the folder. */
  public static Path compile(Path folder, String... sources) throws IOException {
    Files.createDirectories(folder);
    List<String> arguments =
        new ArrayList<>(List.of("-g", "-proc:none", "-encoding", "UTF-8", "-d", folder.toString()));
    for (String source : sources) {
      Matcher name = NAME.matcher(source);
      if (!name.find()) {
        throw new IllegalArgumentException("No public type in " + source);
      }
      arguments.add(Files.writeString(folder.resolve(name.group(1) + ".java"), source).toString());
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    if (ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new))
        != 0) {
      throw new IllegalArgumentException(errors.toString());
    }
    return folder;
  }
}
