package org.catwalk.engine.explore;

import java.util.List;
import org.catwalk.engine.execution.Supervision;
import org.catwalk.engine.inputs.Inputs;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.oracle.Entry;
import org.catwalk.engine.protocol.Protocol;
import org.catwalk.engine.settings.Modality;
import org.catwalk.engine.settings.Settings;

/** What is fixed for the whole run of one class. */
public record Exploration(
    Program program,
    Settings settings,
    Protocol protocol,
    Inputs inputs,
    List<Entry> oracle,
    Supervision supervision) {
  /** The last test cycle; negative when the modality has none. */
  int depth() {
    return settings.get(Settings.MODALITY).includes(Modality.EXPLORATION)
        ? settings.get(Settings.DEPTH)
        : -1;
  }
}
