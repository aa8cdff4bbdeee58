package org.catwalk.engine.launch;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.analysis.Analyzer;

/** Finds the worker's classes wherever this JVM got them, and packs them for another JVM. */
final class WorkerCode {
  /** The engine and ASM. */
  static final String WORKER_JAR = "worker.jar";

  /** What the JDK's patched classes call, for the boot class path. */
  static final String HOOKS_JAR = "hooks.jar";

  private static final int MAJOR_VERSION = 6;
  private static final String ENGINE = "org/catwalk/engine/";
  private static final String MAIN = "org.catwalk.engine.guard.WorkerMain";

  private final Set<Path> sources = new LinkedHashSet<>();

  WorkerCode() throws IOException {
    for (Class<?> type :
        List.of(WorkerCode.class, ClassReader.class, ClassNode.class, Analyzer.class)) {
      sources.add(sourceOf(type));
    }
  }

  static Path sourceOf(Class<?> type) {
    URL location = type.getProtectionDomain().getCodeSource().getLocation();
    Path source;
    try {
      source = Path.of(location.toURI());
    } catch (URISyntaxException | IllegalArgumentException unescaped) {
      // Equinox does not escape the spaces in a bundle's location.
      source = new File(location.getPath()).toPath();
    }
    // A bundle that runs from its project reports the project's folder.
    Path built = source.resolve("target/classes");
    return Files.exists(built.resolve(Type.getInternalName(type) + ".class")) ? built : source;
  }

  /** A text that changes whenever the classes do. */
  String version() throws IOException {
    StringBuilder version = new StringBuilder();
    for (Path source : sources) {
      for (Path file : Files.isDirectory(source) ? filesUnder(source) : List.of(source)) {
        version.append(stamp(file));
      }
    }
    return version.toString();
  }

  static String stamp(Path path) {
    File file = path.toFile();
    return file + " " + file.length() + " " + file.lastModified() + "\n";
  }

  void pack(Path folder) throws IOException {
    Manifest manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.putValue("Manifest-Version", "1.0");
    attributes.putValue("Main-Class", MAIN);
    attributes.putValue("Launcher-Agent-Class", MAIN);
    attributes.putValue("Can-Retransform-Classes", "true");
    attributes.putValue("Add-Exports", "java.base/jdk.internal.misc");
    try (JarOutputStream worker = new JarOutputStream(create(folder, WORKER_JAR), manifest);
        JarOutputStream hooks = new JarOutputStream(create(folder, HOOKS_JAR))) {
      for (Map.Entry<String, byte[]> file : files().entrySet()) {
        String name = file.getKey();
        store(
            name,
            archivable(name, file.getValue()),
            name.startsWith(ENGINE + "hooks/") ? hooks : worker);
      }
    }
  }

  /**
   * ASM's classes claim to be for Java 5, although they have stack map frames. Java 17 archives
   * such classes unlinked, and crashes when it loads them after a JDK class has been patched.
   */
  private static byte[] archivable(String name, byte[] bytes) {
    if (name.endsWith(".class") && ByteBuffer.wrap(bytes).getChar(MAJOR_VERSION) < Opcodes.V1_6) {
      ByteBuffer.wrap(bytes).putChar(MAJOR_VERSION, (char) Opcodes.V1_6);
    }
    return bytes;
  }

  private static OutputStream create(Path folder, String name) throws IOException {
    return new BufferedOutputStream(Files.newOutputStream(folder.resolve(name)));
  }

  /** Uncompressed, which is faster both to write and to load. */
  private static void store(String name, byte[] bytes, JarOutputStream jar) throws IOException {
    CRC32 checksum = new CRC32();
    checksum.update(bytes);
    ZipEntry entry = new ZipEntry(name);
    entry.setMethod(ZipEntry.STORED);
    entry.setSize(bytes.length);
    entry.setCrc(checksum.getValue());
    jar.putNextEntry(entry);
    jar.write(bytes);
  }

  private Map<String, byte[]> files() throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (Path source : sources) {
      if (Files.isDirectory(source)) {
        for (Path file : filesUnder(source)) {
          String name = source.relativize(file).toString().replace(File.separatorChar, '/');
          if (isWorkers(name)) {
            files.put(name, Files.readAllBytes(file));
          }
        }
      } else {
        try (ZipFile jar = new ZipFile(source.toFile())) {
          for (ZipEntry entry : jar.stream().toArray(ZipEntry[]::new)) {
            if (!entry.isDirectory() && isWorkers(entry.getName())) {
              files.put(entry.getName(), jar.getInputStream(entry).readAllBytes());
            }
          }
        }
      }
    }
    return files;
  }

  private static boolean isWorkers(String name) {
    return name.startsWith(ENGINE) || name.startsWith("org/objectweb/asm/");
  }

  private static List<Path> filesUnder(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }
}
