package org.catwalk.engine.guard;

import static org.catwalk.engine.guard.Operand.THIS;
import static org.catwalk.engine.guard.Operand.parameter;
import static org.catwalk.engine.guard.Operand.text;

import java.util.List;
import org.catwalk.engine.hooks.NetworkHooks;
import org.catwalk.engine.hooks.ProcessHooks;
import org.catwalk.engine.hooks.ThreadHooks;

/** The places where the JDK touches processes, threads and the network. */
final class SystemPatches {
  private SystemPatches() {}

  static List<ClassPatch> processes() {
    return List.of(
        new ClassPatch("java/lang/Runtime")
            .before(Hook.of(ProcessHooks.class, "exit", parameter(0)), "exit(", "halt("),
        new ClassPatch("java/lang/ProcessImpl")
            .before(Hook.of(ProcessHooks.class, "start", parameter(0)), "start("),
        new ClassPatch("java/lang/ProcessHandleImpl")
            .before(Hook.of(ProcessHooks.class, "destroy"), "destroyProcess("));
  }

  static List<ClassPatch> threads() {
    Hook starting = Hook.of(ThreadHooks.class, "starting", THIS);
    return List.of(
        new ClassPatch("java/lang/Thread").before(starting, "start("),
        new ClassPatch("java/lang/VirtualThread").before(starting, "start(L"),
        new ClassPatch("java/util/concurrent/ForkJoinTask")
            .edit("<init>(", new Edit.After(Hook.of(ThreadHooks.class, "taskMade", THIS)))
            .before(Hook.of(ThreadHooks.class, "taskRuns", THIS), "doExec("),
        new ClassPatch("java/lang/Throwable")
            .edit(
                "fillInStackTrace()",
                new Edit.Instead(Hook.of(ThreadHooks.class, "skipsStackTrace", THIS), null)));
  }

  /** A datagram socket must be bound before it sends, so refusing to bind stops datagrams too. */
  static List<ClassPatch> network() {
    String socket = "(Ljava/net/ProtocolFamily;Ljava/io/FileDescriptor;Ljava/net/InetAddress;I";
    String local = "(Ljava/io/FileDescriptor;Ljava/nio/file/Path;";
    return List.of(
        new ClassPatch("sun/nio/ch/Net")
            .before(reachPort("connect to"), "connect" + socket)
            .before(reachPort("listen on"), "bind" + socket),
        new ClassPatch("sun/nio/ch/UnixDomainSockets")
            .before(reach("connect to", parameter(1)), "connect" + local)
            .before(reach("listen on", parameter(1)), "bind" + local),
        new ClassPatch("java/net/InetAddress")
            .before(reach("look up", parameter(0)), "getAllByName0(", "getHostFromNameService(")
            .before(reach("ping", THIS), "isReachable(L"));
  }

  private static Hook reach(String verb, Operand place) {
    return Hook.of(NetworkHooks.class, "reach", text(verb), place);
  }

  private static Hook reachPort(String verb) {
    return Hook.of(NetworkHooks.class, "reachPort", text(verb), parameter(2), parameter(3));
  }
}
