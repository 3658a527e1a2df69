package org.arkush.app.scaffold;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CaseFormat;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.words.Language;

/**
 * The files of a new plugin: a Maven project, or one Java file.
 *
 * @param kind {@code rule} or {@code game}, which is also the folder of its templates
 * @param needs the plugins that it depends on
 */
record NewPlugin(String kind, String id, List<PluginJar> needs) {
    /** The map holds the placeholders that only this kind of plugin has. */
    void writeTo(Path root, Sdk sdk, Map<String, String> ofItsKind) {

        sdk.repository(root.resolve("lib"), needs).forEach(Templates::write);
        templatesByPath().forEach((path, template) -> Templates.write(root.resolve(path), template, values(ofItsKind)));
        root.resolve("mvnw").toFile().setExecutable(true, false);
    }

    void writeAsOneFile(Path file, Map<String, String> ofItsKind) {

        Templates.write(file, kind + "/Single.java.txt", values(ofItsKind));
    }

    private Map<String, String> templatesByPath() {
        Map<String, String> templates = new TreeMap<>();
        Stream.of("pom.xml", "README.md", "mvnw", "mvnw.cmd", ".mvn/wrapper/maven-wrapper.properties")
                .forEach(path -> templates.put(path, path));
        templates.put(".gitignore", "gitignore");
        String source = javaPackage() + "/" + className();
        templates.put("src/main/java/" + source + ".java", kind + "/Main.java.txt");
        templates.put("src/test/java/" + source + "Test.java", kind + "/Test.java.txt");
        for (Language language : Language.BUILT_IN) {
            String messages = "/messages_" + language.code();
            templates.put("src/main/resources/arkush" + messages + ".properties", kind + messages + ".txt");
        }
        return templates;
    }

    private Map<String, String> values(Map<String, String> ofItsKind) {
        List<PluginId> needed = needs.stream().map(PluginJar::plugin).toList();
        Map<String, String> values = new HashMap<>(ofItsKind);
        values.put("ID", id);
        values.put("NAME", Character.toUpperCase(id.charAt(0)) + id.substring(1).replace('-', ' '));
        values.put("CLASS", className());
        values.put("PACKAGE", javaPackage());
        values.put("VERSION", PluginLoading.HOST_VERSION);
        values.put("NEEDS", needed.stream().map(NewPlugin::inManifest).collect(joining(", ")));
        values.put("DEPENDENCIES", needed.stream().map(NewPlugin::inPom).collect(joining()));
        return values;
    }

    /** The suffix keeps the name from clashing with an API class or a Java keyword. */
    String className() {
        return CaseFormat.LOWER_HYPHEN
                .to(CaseFormat.UPPER_CAMEL, (Character.isDigit(id.charAt(0)) ? "the-" : "") + id + "-" + kind)
                .replaceFirst("^HouseRule$", "MyHouseRule");
    }

    private String javaPackage() {
        return Stream.of(id.replace("-", ""), className().toLowerCase(Locale.ROOT))
                .filter(SourceVersion::isName)
                .filter(word -> !word.equals("java"))
                .findFirst()
                .orElseThrow();
    }

    private static String inManifest(PluginId need) {
        return need.id() + "@&gt;=" + need.version();
    }

    private static String inPom(PluginId need) {
        return Templates.fill("dependency.xml", Map.of("ID", need.id(), "VERSION", need.version()));
    }
}
