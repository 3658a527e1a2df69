package org.arkush.engine.checks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.arkush.api.Bot;
import org.arkush.api.Checkable;
import org.arkush.api.Text;
import org.arkush.api.rules.HouseRule;
import org.arkush.engine.plugins.ClassUses;
import org.arkush.engine.plugins.Contribution;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.words.TextFile;

/** The entry point of {@code arkush check}: runs the checks on a plugin or on some set-ups, and reports the results. */
public final class Checks {
    /** How long one call to a plugin may take. */
    public static final Duration USUAL_PATIENCE = Duration.ofSeconds(20);

    private final List<Path> jars;
    private final CheckContext context;
    private final SetupCheck setups;

    /** Takes the jars that the library was loaded from, or none if it came from the class path. */
    public Checks(Library library, List<Path> jars) {
        this(library, jars, USUAL_PATIENCE, step -> {});
    }

    public Checks(Library library, List<Path> jars, Duration timeout, Consumer<Text> progress) {
        this.jars = jars;
        this.context = new CheckContext(library, new Watchdog(timeout), progress);
        this.setups = new SetupCheck(context, jars);
    }

    /** Checks everything in a plugin: its messages, variants, games, rules and bots. */
    public Checks plugin(PluginId id) {
        return watched(() -> checkPlugin(id));
    }

    public Checks setup(Proposal proposal) {
        return watched(() -> setups.check(proposal, SetupCheck.SEEDS));
    }

    /** Checks a variant's set-up and its pictures. */
    public Checks variant(Variant variant) {
        return watched(() -> setups.checkVariant(variant));
    }

    public Checks headStarts(Proposal proposal) {
        return watched(() -> HeadStartCheck.run(context.setup(proposal), context));
    }

    /** Returns the checks that applied. A library plugin has nothing to play, and a game may have no secret. */
    public List<Check> tried() {
        return List.copyOf(context.tried);
    }

    /** Returns what an author should know, though it is no failure. */
    public List<Text> warnings() {
        return List.copyOf(context.warnings);
    }

    /** Says how much was played and compared. */
    public Text summary() {
        return Text.of(
                "check.summary",
                context.matches,
                context.moves,
                context.secretsVaried,
                context.viewsCompared,
                context.pairs);
    }

    /** Finishes the checks, and returns the first failure of each. */
    public List<Finding> findings() {
        setups.finish();
        Map<Check, Finding> first = new EnumMap<>(Check.class);
        context.findings.forEach(finding -> first.putIfAbsent(finding.check(), finding));
        return List.copyOf(first.values());
    }

    private Checks watched(Runnable checks) {
        context.watchdog.watch(() -> context.attempt(Optional.empty(), checks)).ifPresent(context.findings::add);
        return this;
    }

    private void checkPlugin(PluginId id) {
        Contribution plugin = context.catalogue.contributions().stream()
                .filter(each -> each.plugin().equals(id))
                .findFirst()
                .orElseThrow();
        List<PluginJar> loaded = jars.stream().map(PluginJar::read).toList();
        Map<String, byte[]> classFiles = classFilesOf(id, loaded);
        if (!LinkageCheck.run(plugin, classFiles, loaded, context)) {
            return;
        }
        context.tried.add(Check.TRANSLATIONS);
        TranslationCheck.of(plugin, WrittenKeys.in(classFiles.values()), context.catalogue)
                .ifPresent(context.findings::add);
        TranslationCheck.warningsAbout(plugin).forEach(context.warnings::add);
        plugin.extensions(Checkable.class).forEach(extension -> {
            context.tried.add(Check.EXTENSIONS);
            context.attempt(Check.EXTENSIONS, Optional.empty(), () -> PluginFault.run(id, extension::check));
        });
        Library alone = new Library(context.catalogue, List.of());
        plugin.variantFiles()
                .forEach((name, bytes) -> context.attempt(
                        Optional.empty(),
                        () -> setups.checkVariant(alone.resolve(
                                VariantFile.read(TextFile.decode(name, bytes, VariantFile.MOST_BYTES))))));
        BotCheck bots = new BotCheck(context);
        GameCheck games = new GameCheck(context, setups, bots);
        RuleCheck rules = new RuleCheck(context, setups, bots);
        plugin.games().forEach(game -> games.check(id, game));
        plugin.extensions(HouseRule.class).map(HouseRule::info).forEach(rule -> rules.check(id, rule));
        plugin.extensions(Bot.class).forEach(bot -> context.attempt(Optional.empty(), () -> bots.checkBot(id, bot)));
    }

    /** A plugin from the class path has its folder as its id. */
    private static Map<String, byte[]> classFilesOf(PluginId id, List<PluginJar> loaded) {
        Path root = loaded.stream()
                .filter(jar -> jar.plugin().equals(id))
                .map(PluginJar::path)
                .findFirst()
                .orElseGet(() -> Path.of(id.id()));
        try {
            return Files.exists(root) ? ClassUses.filesIn(root) : Map.of();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
