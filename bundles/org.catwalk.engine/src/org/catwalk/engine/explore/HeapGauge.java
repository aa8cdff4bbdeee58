package org.catwalk.engine.explore;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;

/** Tells how much of the heap long-lived objects fill. */
final class HeapGauge {
  private HeapGauge() {}

  /** From 0 to 1. */
  static double use() {
    Runtime runtime = Runtime.getRuntime();
    double rough = (runtime.totalMemory() - runtime.freeMemory()) / (double) runtime.maxMemory();
    // That much may all be garbage; asking the management beans would slow a short run.
    if (rough < 0.4) {
      return 0;
    }
    double use = 0;
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      // Only the pool of old objects supports a threshold.
      if (pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported()) {
        use =
            Math.max(
                use, pool.getUsage().getUsed() / (double) Math.max(1, pool.getUsage().getMax()));
      }
    }
    return Math.min(1, use);
  }
}
