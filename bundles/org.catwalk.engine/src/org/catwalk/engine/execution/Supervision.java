package org.catwalk.engine.execution;

import java.util.List;
import org.catwalk.engine.supervisor.Documentation;
import org.catwalk.engine.wire.Blame;

/** What a lane needs from the supervisor's side. */
public interface Supervision {
  Documentation documentation();

  /** Calls that cost earlier workers their lives. */
  List<Blame> blamed();

  /** Whether each call must be announced before it is made. */
  boolean isCareful();

  void announce(Blame ifFatal);

  /** A call cannot be stopped. The supervisor ends this worker. */
  void stuck(Blame blame);
}
