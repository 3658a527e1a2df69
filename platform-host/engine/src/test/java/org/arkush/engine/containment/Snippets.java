package org.arkush.engine.containment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Words;

/**
 * Small plugins that are compiled together and packed one to a jar. Each has one extension, {@code Main}, which is a
 * {@link Supplier}. A snippet is the body of its {@code get}, on line 2, and after {@code ///} more members, on line 3.
 */
final class Snippets {
    static final Words WORDS = new Words(Catalogue.EMPTY.messages(), Language.EN);

    private static final String SOURCE = """
            package p%d; import java.nio.file.*; import java.util.*; import java.util.function.*; import java.util.stream.*; \
            import java.util.regex.*; import org.arkush.api.*; public class Main implements org.pf4j.ExtensionPoint, Supplier<Object> {
            public Object get() { try { %s } catch (Exception e) { if (e instanceof RuntimeException same) throw same; return e; } }
            %s }
            """;

    private final Path folder;
    private final List<String> snippets;

    Snippets(Path folder, List<String> snippets) throws IOException {
        this.folder = folder;
        this.snippets = snippets;
        List<String> arguments = new ArrayList<>(List.of(
                "-g", "-proc:none", "-nowarn", "-encoding", "UTF-8", "-cp", System.getProperty("java.class.path")));
        for (int number = 0; number < snippets.size(); number++) {
            String[] parts = (snippets.get(number) + "///").split("///", 3);
            Path source = Files.createDirectories(folder.resolve("p" + number)).resolve("Main.java");
            arguments.add(Files.writeString(source, SOURCE.formatted(number, parts[0], parts[1]))
                    .toString());
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(String[]::new));
        assertThat(status).as(errors.toString(UTF_8)).isZero();
    }

    /** Its classes and its index of extensions, by their names in the jar. */
    Map<String, byte[]> entriesOf(String snippet) throws IOException {
        String name = "p" + snippets.indexOf(snippet);
        Map<String, byte[]> entries =
                new TreeMap<>(Map.of("META-INF/extensions.idx", (name + ".Main").getBytes(UTF_8)));
        try (Stream<Path> files = Files.list(folder.resolve(name))) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".class")).toList()) {
                entries.put(name + "/" + file.getFileName(), Files.readAllBytes(file));
            }
        }
        return entries;
    }

    Path jarOf(String snippet) throws IOException {
        return jar("mine", entriesOf(snippet), Map.of());
    }

    Path jar(String id, Map<String, byte[]> entries, Map<String, String> attributes) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Plugin-Id", id);
        manifest.getMainAttributes().putValue("Plugin-Version", "1.0.0");
        attributes.forEach(manifest.getMainAttributes()::putValue);
        Path file = Files.createTempFile(folder, id, ".jar");
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file), manifest)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                jar.putNextEntry(new JarEntry(entry.getKey()));
                jar.write(entry.getValue());
            }
        }
        return file;
    }

    static String reasonFor(String id, PluginSet plugins) {
        return plugins.reportOn(id).orElseThrow().reason().map(WORDS::say).orElse("started");
    }

    static Supplier<?> extensionOf(String id, PluginSet plugins) {
        assertThat(reasonFor(id, plugins)).isEqualTo("started");
        return plugins.catalogue().contributions().stream()
                .filter(each -> each.plugin().id().equals(id))
                .flatMap(each -> each.extensions(Supplier.class))
                .findFirst()
                .orElseThrow();
    }
}
