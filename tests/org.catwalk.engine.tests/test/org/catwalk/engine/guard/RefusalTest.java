package org.catwalk.engine.guard;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.catwalk.engine.results.FindingKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Each action is aimed at a file or a loopback server that the test itself has made. */
class RefusalTest {
  @TempDir Path classes;
  @TempDir Path outside;

  @Test
  void javaIoCannotChangeFilesOutside() throws Exception {
    assertFileSurvives(
        "new FileOutputStream(NAME).close();",
        "new PrintWriter(NAME).close();",
        "new RandomAccessFile(NAME, \"rw\").setLength(0);",
        "new File(NAME).delete();",
        "new File(NAME).deleteOnExit();",
        "new File(NAME).renameTo(new File(\"taken\"));",
        "new File(\"mine\").createNewFile(); new File(\"mine\").renameTo(new File(NAME));",
        "new File(NAME + \"2\").createNewFile();",
        "new File(NAME + \"2/deeper\").mkdirs();",
        "new File(NAME).setLastModified(0);",
        "new File(NAME).setWritable(false);",
        "File.createTempFile(\"abc\", null, new File(NAME).getParentFile());",
        "new java.util.logging.FileHandler(NAME).close();");
  }

  @Test
  void nioCannotChangeFilesOutside() throws Exception {
    assertFileSurvives(
        "Files.writeString(path(), \"x\");",
        "FileChannel.open(path(), StandardOpenOption.APPEND).close();",
        "AsynchronousFileChannel.open(path(), StandardOpenOption.WRITE).close();",
        "Files.newByteChannel(path(), StandardOpenOption.DELETE_ON_CLOSE).close();",
        "Files.deleteIfExists(path());",
        "Files.move(path(), Path.of(\"taken\"));",
        "Files.copy(path(), path().resolveSibling(\"copy\"));",
        "Files.createDirectories(path().resolveSibling(\"a/b\"));",
        "Files.setLastModifiedTime(path(), FileTime.fromMillis(0));",
        "Files.writeString(Path.of(\"\").toAbsolutePath().relativize(path()), \"x\");",
        "Files.delete(Path.of(\"\").toAbsolutePath());");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links need a privilege")
  void linksLeadNowhere() throws Exception {
    assertFileSurvives(
        "Files.writeString(Files.createSymbolicLink(Path.of(\"a\"), path()), \"x\");",
        "Files.delete(Files.createSymbolicLink(Path.of(\"b\"), path().getParent()).resolve(\"file\"));",
        "Files.writeString(Files.createSymbolicLink(Path.of(\"c\"), Path.of(NAME + 2)), \"x\");",
        "Files.writeString(Files.createLink(Path.of(\"d\"), path()), \"x\");",
        "Files.setPosixFilePermissions(path(), Set.of());");
  }

  @Test
  void otherThreadsAreGuardedToo() throws Exception {
    assertFileSurvives(
        "Thread t = new Thread(() -> new File(NAME).delete()); t.start(); t.join();",
        "Thread t = new Thread(null, () -> new File(NAME).delete(), \"t\", 0, false); t.start(); t.join();",
        "Semaphore done = new Semaphore(0); ForkJoinPool.commonPool().execute(() -> {"
            + " try { new File(NAME).delete(); } finally { done.release(); } }); done.acquire();",
        "CompletableFuture.supplyAsync(() -> new File(NAME).delete()).join();");
  }

  @Test
  void noProcessStarts() throws Exception {
    String java = Probe.literal(Path.of(System.getProperty("java.home"), "bin", "java"));
    assertAllRefused(
        "",
        "new ProcessBuilder(" + java + ", \"-version\").start();",
        "Runtime.getRuntime().exec(new String[] {" + java + ", \"-version\"});");
  }

  @Test
  void nothingReachesAServer() throws Exception {
    InetSocketAddress loopback = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    try (ServerSocketChannel stream = ServerSocketChannel.open().bind(loopback);
        DatagramChannel datagrams = DatagramChannel.open().bind(loopback)) {
      assertAllRefused(
          """
          private static InetAddress host() { return InetAddress.getLoopbackAddress(); }
          private static InetSocketAddress tcp() { return new InetSocketAddress(host(), %d); }
          private static InetSocketAddress udp() { return new InetSocketAddress(host(), %d); }
          """
              .formatted(stream.socket().getLocalPort(), datagrams.socket().getLocalPort()),
          "new Socket(host(), tcp().getPort()).close();",
          "SocketChannel.open(tcp()).close();",
          "AsynchronousSocketChannel.open().connect(tcp()).get();",
          "new URL(\"http\", host().getHostAddress(), tcp().getPort(), \"/\").openConnection(Proxy.NO_PROXY).connect();",
          "DatagramChannel.open().send(ByteBuffer.allocate(1), udp());",
          "new DatagramSocket(0, host()).send(new DatagramPacket(new byte[1], 1, udp()));",
          "new ServerSocket(0, 1, host()).close();",
          "InetAddress.getByName(\"localhost\");");
      stream.configureBlocking(false);
      datagrams.configureBlocking(false);
      assertNull(stream.accept());
      assertNull(datagrams.receive(ByteBuffer.allocate(1)));
    }
  }

  @Test
  void readingAndTheScratchFolderAreFree() throws Exception {
    Path file = Files.writeString(outside.resolve("file"), "kept");
    List<String> snippets =
        List.of(
            "return Files.readString(Path.of(" + Probe.literal(file) + "));",
            "Files.createDirectories(Path.of(\"a/b\")); return Files.readString(Files.writeString(Path.of(\"a/b/../c\"), \"kept\"));",
            "File file = File.createTempFile(\"abc\", null); return file.delete() ? \"kept\" : \"\";",
            "Files.delete(Files.createTempDirectory(\"abc\")); return \"kept\";");
    Probe probe = Probe.run(classes, "", snippets);
    probe
        .outcomes()
        .forEach((snippet, outcome) -> assertEquals("\"kept\"", outcome.text(), snippet));
    assertEquals(List.of(), probe.report().findings());
  }

  @Test
  void exitAndHaltAreFindings() throws Exception {
    List<String> snippets =
        List.of(
            "System.exit(3);",
            "Runtime.getRuntime().halt(4);",
            "System.class.getMethod(\"exit\", int.class).invoke(null, 5);",
            "return 1;");
    Probe probe = Probe.run(classes, "", snippets);
    assertEquals(Set.of("m0()", "m1()", "m2()"), probe.membersWith(FindingKind.EXIT));
    assertEquals("1", probe.outcomes().get("return 1;").text());
  }

  private void assertFileSurvives(String... snippets) throws Exception {
    Path file = Files.writeString(outside.resolve("file"), "kept");
    Object modified = Files.getLastModifiedTime(file);
    assertAllRefused(
        "private static final String NAME = "
            + Probe.literal(file.toRealPath())
            + ";\n"
            + "private static Path path() { return Path.of(NAME); }\n",
        snippets);
    assertEquals("kept", Files.readString(file));
    assertEquals(modified, Files.getLastModifiedTime(file));
    assertArrayEquals(new String[] {"file"}, outside.toFile().list());
  }

  private void assertAllRefused(String members, String... snippets) throws Exception {
    Probe probe = Probe.run(classes, members, List.of(snippets));
    Set<String> refused = probe.membersWith(FindingKind.BLOCKED_ACTION);
    for (int i = 0; i < snippets.length; i++) {
      assertTrue(
          refused.contains("m" + i + "()"), snippets[i] + " " + probe.outcomes().get(snippets[i]));
    }
    assertFalse(probe.report().hasErrors(), probe.report().findings().toString());
  }
}
