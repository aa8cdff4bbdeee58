package org.catwalk.engine.guard;

import static org.catwalk.engine.guard.Operand.field;
import static org.catwalk.engine.guard.Operand.parameter;
import static org.catwalk.engine.guard.Operand.text;

import java.util.ArrayList;
import java.util.List;
import org.catwalk.engine.hooks.FileHooks;

/** The places where the JDK changes files, on every platform. */
final class FilePatches {
  private static final Operand FIRST = parameter(0);
  private static final Operand SECOND = parameter(1);
  private static final Operand CHANGE = text("change the attributes of");

  private FilePatches() {}

  static List<ClassPatch> all() {
    List<ClassPatch> patches = new ArrayList<>();
    patches.add(file());
    patches.add(new ClassPatch("java/io/FileOutputStream").before(hook("write", FIRST), "open("));
    patches.add(
        new ClassPatch("java/io/RandomAccessFile")
            .before(hook("openRandomAccess", FIRST, SECOND), "open("));
    patches.add(
        provider("Unix")
            .edit(
                "newDirectoryStream(",
                new Edit.Filter("openatSupported", hook("offersSecureStreams"))));
    patches.add(provider("Windows"));
    patches.add(view("Unix", "UnixFileAttributeViews$Basic", "setTimes("));
    patches.add(view("Unix", "UnixFileAttributeViews$Posix", "setMode(", "setOwners("));
    patches.add(view("Unix", "UnixUserDefinedFileAttributeView", "write(", "delete("));
    patches.add(view("Unix", "LinuxDosFileAttributeView", "updateDosAttribute("));
    patches.add(
        new ClassPatch("sun/nio/fs/BsdFileAttributeViews")
            .editIfPresent("setTimes(", new Edit.Before(hook("change", CHANGE, FIRST))));
    patches.add(view("Windows", "WindowsFileAttributeViews$Basic", "setFileTimes("));
    patches.add(view("Windows", "WindowsFileAttributeViews$Dos", "updateAttributes("));
    patches.add(view("Windows", "WindowsAclFileAttributeView", "setOwner(", "setAcl("));
    patches.add(view("Windows", "WindowsUserDefinedFileAttributeView", "write(", "delete("));
    return patches;
  }

  private static ClassPatch file() {
    Operand path = field("path", "java/lang/String");
    return new ClassPatch("java/io/File")
        .before(hook("remove", text("delete"), path), "delete(", "deleteOnExit(")
        .before(hook("create", path), "createNewFile(", "mkdir(")
        .before(hook("create", FIRST), "renameTo(")
        .before(hook("remove", text("rename"), path), "renameTo(")
        .before(
            hook("createIn", parameter(2)),
            "createTempFile(Ljava/lang/String;Ljava/lang/String;Ljava/io/File;")
        .before(
            hook("change", CHANGE, path),
            "setLastModified(",
            "setReadOnly(",
            "setReadable(ZZ",
            "setWritable(ZZ",
            "setExecutable(ZZ");
  }

  private static ClassPatch provider(String platform) {
    return new ClassPatch("sun/nio/fs/" + platform + "FileSystemProvider")
        .before(
            hook("open", FIRST, SECOND),
            "newByteChannel(",
            "newFileChannel(",
            "newAsynchronousFileChannel(")
        .before(hook("remove", text("delete"), FIRST), "implDelete(")
        .before(hook("create", SECOND), "copy(", "move(")
        .before(hook("remove", text("rename"), FIRST), "move(")
        .before(hook("create", FIRST), "createDirectory(", "createSymbolicLink(", "createLink(")
        .before(hook("change", text("link to"), SECOND), "createLink(");
  }

  private static ClassPatch view(String platform, String name, String... methods) {
    Operand file = field("file", "sun/nio/fs/" + platform + "Path");
    return new ClassPatch("sun/nio/fs/" + name).before(hook("change", CHANGE, file), methods);
  }

  private static Hook hook(String name, Operand... operands) {
    return Hook.of(FileHooks.class, name, operands);
  }
}
