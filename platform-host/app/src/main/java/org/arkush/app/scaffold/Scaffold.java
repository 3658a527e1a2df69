package org.arkush.app.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CaseFormat;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.app.library.OptionField;
import org.arkush.app.library.SetupForm;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Ids;
import org.arkush.engine.plugins.InstalledGame;
import org.arkush.engine.plugins.ListedQuestion;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Words;

/** Writes a variant, a rule or a game from its template. Nothing that is already there is overwritten. */
public final class Scaffold {
    private final Library library;
    private final Sdk sdk;
    private final Words english;

    @Inject
    Scaffold(Library library, Sdk sdk, Words words) {
        this.library = library;
        this.sdk = sdk;
        this.english = new Words(words.messages(), Language.EN);
    }

    /** Returns what to do next. */
    public Text variant(String name, Optional<String> forGame, Path parent) {
        String base = baseOf(forGame);
        SetupForm form = SetupForm.of(library.proposal(base), library.catalogue(), english);
        String options = form.options().stream()
                .map(option -> "# " + option.key() + " = " + literal(option) + "  # " + option.name())
                .collect(joining("\n"));
        String rules = form.rules().stream()
                .filter(rule -> !rule.on() && rule.obstacle() == null)
                .map(rule -> "# " + rule.id() + ": " + rule.description() + "\n")
                .collect(joining());
        Path file = parent.resolve(Variant.requireId(name) + ".toml");
        requireAbsent(file);
        write(Map.of(
                file,
                bytes(template(
                        "variant.toml",
                        Map.of("NAME", Typed.tidy(name), "GAME", base, "OPTIONS", options, "RULES", rules)))));
        return Text.of("new.variant", file.toString(), base);
    }

    public Text rule(String name, Optional<String> forGame, Path parent) {
        InstalledGame game = requireNonNull(library.catalogue()
                .games()
                .get(library.proposal(baseOf(forGame)).game()));
        String questions = ListedQuestion.of(game.info()).stream()
                .map(question -> "\n        //   " + question.constant() + ", a " + question.type() + ": "
                        + english.say(question.meaning()))
                .collect(joining());
        String id = project(
                "rule",
                name,
                parent,
                sdk.withItsNeeds(game.plugin().id()),
                Map.of("GAME", game.id(), "QUESTIONS", questions.isEmpty() ? " none yet." : questions));
        return Text.of("new.project", id, game.id() + " --rule " + id);
    }

    public Text game(String name, Path parent) {
        String id = project("game", name, parent, List.of(), Map.of());
        return Text.of("new.project", id, id);
    }

    private String project(String kind, String name, Path parent, List<PluginJar> needs, Map<String, String> more) {
        String id = Ids.require(Typed.keyword(name));
        Path root = parent.resolve(id);
        requireAbsent(root);
        if (library.has(id) || library.catalogue().rules().containsKey(id)) {
            throw new Refusal("plugin.id-taken", id);
        }
        // The ending keeps the class apart from the API's own, and from Java's keywords.
        String type = CaseFormat.LOWER_HYPHEN
                .to(CaseFormat.UPPER_CAMEL, (Character.isDigit(id.charAt(0)) ? "the-" : "") + id + "-" + kind)
                .replaceFirst("^HouseRule$", "MyHouseRule");
        String javaPackage = Stream.of(id.replace("-", ""), type.toLowerCase(Locale.ROOT))
                .filter(SourceVersion::isName)
                .filter(word -> !word.equals("java"))
                .findFirst()
                .orElseThrow();
        Map<String, String> values = new HashMap<>(more);
        values.putAll(Map.of("ID", id, "CLASS", type, "PACKAGE", javaPackage, "VERSION", PluginLoading.HOST_VERSION));
        values.put("NAME", Character.toUpperCase(id.charAt(0)) + id.substring(1).replace('-', ' '));
        values.put(
                "NEEDS",
                needs.stream()
                        .map(jar -> jar.plugin().id() + "@&gt;=" + jar.plugin().version())
                        .collect(joining(", ")));
        values.put(
                "DEPENDENCIES",
                needs.stream()
                        .map(jar -> template(
                                "dependency.xml",
                                Map.of(
                                        "ID",
                                        jar.plugin().id(),
                                        "VERSION",
                                        jar.plugin().version())))
                        .collect(joining()));

        Map<Path, byte[]> files = new TreeMap<>(sdk.repository(root.resolve("lib"), needs));
        Map.of(
                        "pom.xml",
                        "pom.xml",
                        "README.md",
                        "README.md",
                        ".gitignore",
                        "gitignore",
                        "src/main/java/" + javaPackage + "/" + type + ".java",
                        kind + "/Main.java.txt",
                        "src/test/java/" + javaPackage + "/" + type + "Test.java",
                        kind + "/Test.java.txt",
                        "src/main/resources/arkush/messages_en.properties",
                        kind + "/messages_en.txt",
                        "src/main/resources/arkush/messages_uk.properties",
                        kind + "/messages_uk.txt")
                .forEach((path, source) -> files.put(root.resolve(path), bytes(template(source, values))));
        List.of("mvnw", "mvnw.cmd", ".mvn/wrapper/maven-wrapper.properties")
                .forEach(path -> files.put(root.resolve(path), bytes(template(path, Map.of()))));
        write(files);
        root.resolve("mvnw").toFile().setExecutable(true, false);
        return id;
    }

    /** Unless one is named, the game with the most house rules. */
    private String baseOf(Optional<String> named) {
        Catalogue catalogue = library.catalogue();
        return named.map(Typed::keyword)
                .or(() -> catalogue.games().keySet().stream()
                        .max(comparing(game -> catalogue.rulesFor(game).size())))
                .orElseThrow(() -> new Refusal("new.no-game"));
    }

    private static String literal(OptionField option) {
        return option.type().equals("numbers")
                ? "[" + option.value() + "]"
                : option.choices().isEmpty() ? option.value() : '"' + option.value() + '"';
    }

    private static String template(String name, Map<String, String> values) {
        try (InputStream in = requireNonNull(Scaffold.class.getResourceAsStream(name), name)) {
            return Pattern.compile("__([A-Z]+)__")
                    .matcher(new String(in.readAllBytes(), UTF_8))
                    .replaceAll(found -> Matcher.quoteReplacement(values.getOrDefault(found.group(1), found.group())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void requireAbsent(Path path) {
        if (Files.exists(path)) {
            throw new Refusal("new.exists", path.toString());
        }
    }

    private static void write(Map<Path, byte[]> files) {
        files.forEach((path, content) -> {
            try {
                Files.createDirectories(path.toAbsolutePath().getParent());
                Files.write(path, content);
            } catch (IOException e) {
                throw new Refusal("new.unwritable", path.toString(), e.toString());
            }
        });
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }
}
