package org.arkush.app.scaffold;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Internal;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.core.library.OptionField;
import org.arkush.core.library.SetupForm;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Ids;
import org.arkush.engine.plugins.InstalledGame;
import org.arkush.engine.plugins.Published;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Words;

/** Writes a variant, a rule or a game from its template. Nothing that is already there is overwritten. */
public final class Scaffold {
    private final Library library;
    private final LoadedPlugins plugins;
    private final Sdk sdk;
    private final Words english;

    @Inject
    Scaffold(Library library, LoadedPlugins plugins, Sdk sdk, Words words) {
        this.library = library;
        this.plugins = plugins;
        this.sdk = sdk;
        this.english = new Words(words.messages(), Language.EN);
    }

    /** Returns the instructions for the next step. */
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
        Templates.requireAbsent(file);
        Templates.write(
                file,
                "variant.toml",
                Map.of("NAME", Typed.tidy(name), "GAME", base, "OPTIONS", options, "RULES", rules));
        return Text.of("new.variant", file.toString(), base);
    }

    public Text rule(String name, Optional<String> forGame, boolean single, Path parent) {
        InstalledGame game =
                library.catalogue().game(library.proposal(baseOf(forGame)).game());
        String questions = Published.by(game.game()).questions().stream()
                .map(question -> "\n        //   " + question.constant() + ", a " + question.type() + ": "
                        + english.say(question.meaning()))
                .collect(joining());
        Map<String, String> placeholders = Map.of(
                "GAME",
                game.id(),
                "QUESTIONS",
                questions.isEmpty() ? " none yet." : questions,
                "IMPORTS",
                Published.by(game.game()).holders().stream()
                        .filter(holder -> !holder.getPackageName().isEmpty()
                                && !holder.getPackage().isAnnotationPresent(Internal.class))
                        .map(holder -> "import " + holder.getPackageName() + ".*;\n")
                        .distinct()
                        .collect(joining()));
        String id = freeId(name);
        return write(
                new NewPlugin("rule", id, sdk.withDependencies(game.plugin().id())),
                single,
                parent,
                placeholders,
                game.id() + " --rule " + id);
    }

    public Text game(String name, boolean single, Path parent) {
        String id = freeId(name);
        return write(new NewPlugin("game", id, List.of()), single, parent, Map.of(), id);
    }

    private Text write(
            NewPlugin project, boolean single, Path parent, Map<String, String> placeholders, String toPlay) {
        Path path = parent.resolve(single ? project.className() + ".java" : project.id());
        Templates.requireAbsent(path);
        if (single) {
            project.writeAsOneFile(path, placeholders);
        } else {
            project.writeTo(path, sdk, placeholders);
        }
        return Text.of(single ? "new.single" : "new.project", path.toString(), toPlay);
    }

    private String freeId(String name) {
        String id = Ids.require(Typed.keyword(name));
        // Under an installed plugin's id, the new one would be taken for an update and replace it.
        if (library.has(id)
                || library.catalogue().rules().containsKey(id)
                || plugins.current().reportOn(id).isPresent()) {
            throw new Refusal("new.id-taken", id);
        }

        return id;
    }

    /** The named game, or else the one with the most house rules. */
    private String baseOf(Optional<String> named) {
        Catalogue catalogue = library.catalogue();
        return named.map(Typed::keyword)
                .or(() -> catalogue.games().keySet().stream()
                        .max(comparing(game -> catalogue.rulesFor(game).size())))
                .orElseThrow(() -> new Refusal("new.no-game"));
    }

    private static String literal(OptionField option) {
        return switch (option.type()) {
            case "numbers" -> "[" + option.value() + "]";
            case "choice", "word" -> '"' + option.value() + '"';
            default -> option.value();
        };
    }
}
