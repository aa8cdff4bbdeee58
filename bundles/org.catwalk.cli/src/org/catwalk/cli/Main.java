package org.catwalk.cli;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.catwalk.cli.options.ArgumentFiles;
import org.catwalk.cli.options.Command;
import org.catwalk.cli.options.Invocation;
import org.catwalk.cli.options.Options;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.Jvm;
import org.catwalk.source.Runner;

/** The entry point of the executable JAR. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.exit(run(List.of(arguments)).code());
  }

  private static ExitStatus run(List<String> arguments) {
    Complaints complaints = new Complaints(arguments.contains("--debug"));
    // System.out would swallow the error of a full disk or a closed pipe.
    try (Writer out =
            new BufferedWriter(
                new OutputStreamWriter(
                    new FileOutputStream(FileDescriptor.out), StandardCharsets.UTF_8));
        Runner runner = new Runner()) {
      List<String> expanded = ArgumentFiles.expand(arguments);
      complaints = new Complaints(expanded.contains("--debug"));
      if (!expanded.isEmpty() && Command.named(expanded.get(0)).isPresent()) {
        // The worker starts on another core while the options are parsed.
        runner.prepare(Jvm.current(), Options.glance(expanded));
      }
      Optional<Invocation> invocation = new Options().parse(expanded, out);
      return invocation.isEmpty()
          ? ExitStatus.CLEAN
          : new Batch(invocation.get(), runner, complaints).run(out);
    } catch (CannotRunException e) {
      complaints.tell(e);
    } catch (IOException e) {
      complaints.tellUnwritable(e);
    } catch (RuntimeException | Error e) {
      complaints.tell(
          new CannotRunException("Internal error: " + e + ". Run with --debug to see where.", e));
    }
    return ExitStatus.COULD_NOT_RUN;
  }
}
