package org.arkush.app.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.arkush.app.fixtures.Counting;
import org.arkush.app.fixtures.Sailing;
import org.arkush.core.plugins.Scratch;
import org.arkush.engine.plugins.Folders;

/** Packs test classes into real plugin jars. */
public final class PluginJars {
    private final Manifest manifest = new Manifest();
    private final Map<String, byte[]> entries = new TreeMap<>();

    public PluginJars(String id, String version) {
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Plugin-Id", id);
        manifest.getMainAttributes().putValue("Plugin-Version", version);
        manifest.getMainAttributes().putValue("Plugin-Provider", "<i>The tests</i>");
        manifest.getMainAttributes().putValue("Plugin-Description", "A fixture.");
    }

    public static void installSailing(Arkush arkush) throws IOException {
        sailing("1.0.0").install(arkush, "sailing.jar");
    }

    public static PluginJars sailing(String version) throws IOException {
        return new PluginJars("sailing", version)
                .needing("sea-battle")
                .extension(Sailing.class)
                .file("arkush/messages_en.properties", Sailing.MESSAGES);
    }

    /** Takes one of the versions in {@link Counting}. */
    public static PluginJars counting(String version, Class<?> game) throws IOException {
        return new PluginJars("counting", version)
                .extension(game)
                .file("arkush/messages_en.properties", Counting.MESSAGES);
    }

    public PluginJars needing(String dependencies) {
        return saying("Plugin-Dependencies", dependencies);
    }

    public PluginJars saying(String attribute, String value) {
        manifest.getMainAttributes().putValue(attribute, value);
        return this;
    }

    public PluginJars extension(Class<?> type) throws IOException {
        String index = new String(entries.getOrDefault("META-INF/extensions.idx", new byte[0]), UTF_8);
        return withClass(type).file("META-INF/extensions.idx", index + type.getName() + "\n");
    }

    public PluginJars withClass(Class<?> type) throws IOException {
        for (Class<?> each : type.getNestMembers()) {
            String name = each.getName().replace('.', '/') + ".class";
            try (InputStream in = type.getClassLoader().getResourceAsStream(name)) {
                entries.put(name, in.readAllBytes());
            }
        }
        return this;
    }

    public PluginJars withFilesIn(Path folder) throws IOException {
        for (Path file : Folders.list(folder, "")) {
            entries.put(file.getFileName().toString(), Files.readAllBytes(file));
        }
        return this;
    }

    /** Stamps the classes so far with a class file version that no Java has yet. */
    public PluginJars fromTheFuture() {
        entries.forEach((name, bytes) -> bytes[7] = name.endsWith(".class") ? 120 : bytes[7]);
        return this;
    }

    public PluginJars file(String name, String text) {
        entries.put(name, text.getBytes(UTF_8));
        return this;
    }

    /** Puts it among the bundled jars of a package that the test has to itself. */
    public void bundle(Arkush arkush, String name) throws IOException {
        write(arkush.folder().resolve("plugins").resolve(name));
    }

    public void install(Arkush arkush, String name) throws IOException {
        write(arkush.write("plugins/" + name, ""));
    }

    /** For a fixture that does what a contained plugin may not. */
    public void installTrusted(Arkush arkush, String name) throws IOException {
        Path jar = write(arkush.write("plugins/" + name, ""));
        arkush.write("plugins/rights/" + Scratch.sha256(jar) + ".full", "");
    }

    @com.google.errorprone.annotations.CanIgnoreReturnValue
    public Path write(Path file) throws IOException {
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file), manifest)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                jar.putNextEntry(new JarEntry(entry.getKey()));
                jar.write(entry.getValue());
            }
        }
        return file;
    }
}
