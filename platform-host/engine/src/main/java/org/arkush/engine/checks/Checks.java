package org.arkush.engine.checks;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.arkush.api.Bot;
import org.arkush.api.GameInfo;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Contribution;
import org.arkush.engine.plugins.InstalledRule;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.words.TextFile;

/** Runs every check on a plugin or on some set-ups. */
public final class Checks {
    /** How long one step of a plugin's may take. */
    public static final Duration USUAL_PATIENCE = Duration.ofSeconds(20);

    private static final int SEEDS = 3;

    private final Library library;
    private final Catalogue catalogue;
    private final List<Path> jars;
    private final List<Finding> findings = new ArrayList<>();
    private final List<Run> forSecondJvm = new ArrayList<>();
    private final Set<Check> tried = EnumSet.noneOf(Check.class);
    private final Watchdog watchdog;

    /** Takes the jars that the library was loaded from, or none if it came from the class path. */
    public Checks(Library library, List<Path> jars) {
        this(library, jars, USUAL_PATIENCE);
    }

    public Checks(Library library, List<Path> jars, Duration patience) {
        this.watchdog = new Watchdog(patience);
        this.library = library;
        this.catalogue = library.catalogue();
        this.jars = jars;
    }

    /** Its words, its games, its variants, its bots, and its rules alone and beside each other one. */
    public Checks plugin(PluginId id) {
        return watched(() -> checkPlugin(id));
    }

    public Checks setup(Proposal proposal) {
        return watched(() -> checkSetup(proposal));
    }

    /** The checks that had anything to look at. A library has nothing to play, and a game may have no bot. */
    public List<Check> tried() {
        return List.copyOf(tried);
    }

    /** The first failure of each check. */
    public List<Finding> findings() {
        if (!watchdog.hasGivenUp()) {
            findings.addAll(SecondJvm.compare(forSecondJvm, jars));
        }
        forSecondJvm.clear();
        Map<Check, Finding> first = new EnumMap<>(Check.class);
        findings.forEach(finding -> first.putIfAbsent(finding.check(), finding));
        return List.copyOf(first.values());
    }

    private Checks watched(Runnable checks) {
        watchdog.watch(checks).ifPresent(findings::add);
        return this;
    }

    private void checkPlugin(PluginId id) {
        Contribution plugin = catalogue.contributions().stream()
                .filter(each -> each.plugin().equals(id))
                .findFirst()
                .orElseThrow();
        tried.add(Check.TRANSLATIONS);
        Translations.of(plugin, catalogue).ifPresent(findings::add);
        Library alone = new Library(catalogue, List.of());
        plugin.variantFiles()
                .forEach((name, bytes) -> attempt(
                        Optional.empty(),
                        () -> checkSetup(
                                alone.resolve(VariantFile.read(TextFile.decode(name, bytes, VariantFile.MOST_BYTES)))
                                        .proposal())));
        plugin.games().forEach(this::checkGame);
        plugin.extensions(HouseRule.class).map(HouseRule::info).forEach(this::checkRule);
        plugin.extensions(Bot.class).forEach(bot -> attempt(Optional.empty(), () -> checkBot(id, bot)));
    }

    private void checkSetup(Proposal proposal) {
        tried.addAll(EnumSet.complementOf(EnumSet.of(Check.BOTS, Check.COMBINATIONS)));
        attempt(Optional.of(proposal), () -> {
            Setup setup = Setup.of(proposal, catalogue);
            for (int seed = 1; seed <= SEEDS; seed++) {
                Run run = start(setup, seed);
                Optional<Finding> finding = PlayOut.atRandom(run)
                        .or(() -> Purity.refusalsChangeNothing(run))
                        .or(() -> Purity.repeats(run))
                        .or(() -> Purity.replays(run, library))
                        .or(() -> Secrecy.holds(run))
                        .or(() -> Translations.usedIn(run, catalogue));
                finding.ifPresentOrElse(findings::add, () -> forSecondJvm.add(run));
            }
        });
    }

    private void checkGame(GameInfo game) {
        checkSetup(Proposal.of(game.id()));
        if (game.mostSeats() > game.fewestSeats()) {
            checkSetup(Proposal.of(game.id())
                    .with(List.of(), Map.of(Setting.PLAYERS, Integer.toString(game.mostSeats()))));
        }
    }

    private void checkRule(RuleInfo rule) {
        Proposal own = withRule(Proposal.of(rule.game()), rule.id());
        int before = findings.size();
        checkSetup(own);
        if (findings.size() == before) {
            catalogue.rulesFor(rule.game()).stream()
                    .filter(other -> !own.rules().contains(other.id()))
                    .forEach(other -> checkBeside(own, other));
        }
    }

    /** A pair that is refused with a reason has declared its conflict, or the host has found it. */
    private void checkBeside(Proposal own, InstalledRule other) {
        tried.add(Check.COMBINATIONS);
        Function<Text, Text> detail = cause -> Text.of("check.beside", other.id(), cause);
        try {
            Run run = start(Setup.of(withRule(own, other.id()), catalogue), 1);
            PlayOut.atRandom(run)
                    .ifPresent(finding -> findings.add(
                            new Finding(Check.COMBINATIONS, detail.apply(finding.detail()), finding.record())));
        } catch (Refusal refusal) {
            if (refusal instanceof PluginFault) {
                findings.add(new Finding(Check.COMBINATIONS, detail.apply(Causes.of(refusal)), Optional.empty()));
            }
        }
    }

    @SuppressWarnings("unchecked") // A bot names its game, and gets only that game's views.
    private void checkBot(PluginId author, Bot<?> bot) {
        tried.add(Check.BOTS);
        Setup setup = Setup.of(Proposal.of(bot.game()), catalogue);
        new TreeSet<>(bot.levels())
                .forEach(level -> PlayOut.byBot(start(setup, 1), author, (Bot<Object>) bot, level)
                        .ifPresent(findings::add));
    }

    private Run start(Setup setup, int seed) {
        return new Run(new Referee(setup, Seed.of(seed)), watchdog);
    }

    /** Adds the rule, those that it needs, and those that they need. */
    private Proposal withRule(Proposal proposal, String id) {
        if (proposal.rules().contains(id)) {
            return proposal;
        }
        Proposal more = proposal.with(List.of(id), Map.of());
        InstalledRule rule = catalogue.rules().get(id);
        for (String needed : rule == null ? List.<String>of() : rule.info().needs()) {
            more = withRule(more, needed);
        }
        return more;
    }

    private void attempt(Optional<Proposal> shownBy, Runnable check) {
        try {
            check.run();
        } catch (Refusal refusal) {
            tried.add(Check.SETUP);
            Optional<String> header = shownBy.map(
                    proposal -> MatchRecord.of(proposal, Seed.ZERO, List.of()).write());
            findings.add(new Finding(Check.SETUP, Causes.of(refusal), header));
        }
    }
}
