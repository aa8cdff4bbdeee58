package org.catwalk.engine;

import java.nio.file.Path;
import java.util.List;
import org.catwalk.engine.settings.Settings;

/**
 * One class to explore, and everything that the run needs.
 *
 * @param target a binary name ({@code a.Cart$Line}) or a qualified one ({@code a.Cart.Line})
 * @param classPath folders and JARs, in search order
 * @param sourcePath source roots, as folders or archives
 */
public record Request(
    String target, List<Path> classPath, List<Path> sourcePath, Settings settings, Jvm jvm) {}
