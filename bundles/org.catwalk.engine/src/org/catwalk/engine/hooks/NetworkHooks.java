package org.catwalk.engine.hooks;

import java.net.InetAddress;
import org.eclipse.jdt.annotation.Nullable;

/** Refuses every use of the network. Addresses are objects so that their classes load late. */
public final class NetworkHooks {
  private NetworkHooks() {}

  public static void reach(String verb, @Nullable Object place) {
    if (ThreadHooks.isGuarded()) {
      throw ThreadHooks.refusal(verb + " " + describe(place));
    }
  }

  public static void reachPort(String verb, Object address, int port) {
    reach(verb, describe(address) + ":" + port);
  }

  private static String describe(@Nullable Object place) {
    return place instanceof InetAddress address
        ? address.getHostAddress()
        : ScratchFolder.abbreviate(String.valueOf(place));
  }
}
