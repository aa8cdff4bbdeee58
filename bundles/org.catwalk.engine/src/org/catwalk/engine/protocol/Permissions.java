package org.catwalk.engine.protocol;

import org.catwalk.engine.loading.Program;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.settings.Settings;

/** Applies Include and Exclude to members that are no operations, which other phases may call. */
public final class Permissions {
  private final Selection include;
  private final Selection exclude;
  private final String target;

  public Permissions(Program program, Settings settings) {
    include = new Selection(settings.get(Settings.INCLUDE));
    exclude = new Selection(settings.get(Settings.EXCLUDE));
    target = program.target();
  }

  /** An excluded name is avoided on every class; Include speaks of the target's members alone. */
  public synchronized boolean allow(Member member) {
    return !exclude.matches(member)
        && (include.isEmpty()
            || !member.owner().binary().equals(target)
            || include.matches(member));
  }
}
