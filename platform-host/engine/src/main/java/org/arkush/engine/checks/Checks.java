package org.arkush.engine.checks;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import com.google.common.collect.Maps;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.arkush.api.Bot;
import org.arkush.api.Checkable;
import org.arkush.api.GameInfo;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.rules.HostQuestions;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.engine.formulas.Slot;
import org.arkush.engine.formulas.Slots;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.ClassUses;
import org.arkush.engine.plugins.Contribution;
import org.arkush.engine.plugins.InstalledRule;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.words.TextFile;
import org.jspecify.annotations.Nullable;

/** Runs every check on a plugin or on some set-ups. */
public final class Checks {
    /** How long one step of a plugin's may take. */
    public static final Duration USUAL_PATIENCE = Duration.ofSeconds(20);

    private static final int SEEDS = 3;

    private final Library library;
    private final Catalogue catalogue;
    private final List<Path> jars;
    private final Consumer<Text> progress;
    private final List<Finding> findings = new ArrayList<>();
    private final List<CheckedMatch> forSecondJvm = new ArrayList<>();
    private final Coverage coverage = new Coverage();
    private final Watchdog watchdog;
    private @Nullable SecondJvm secondJvm;

    /** Takes the jars that the library was loaded from, or none if it came from the class path. */
    public Checks(Library library, List<Path> jars) {
        this(library, jars, USUAL_PATIENCE, step -> {});
    }

    public Checks(Library library, List<Path> jars, Duration patience, Consumer<Text> progress) {
        this.watchdog = new Watchdog(patience);
        this.library = library;
        this.catalogue = library.catalogue();
        this.jars = jars;
        this.progress = progress;
    }

    /** Its words, its games, its variants, its bots, and its rules alone, under bots, and beside each other one. */
    public Checks plugin(PluginId id) {
        return watched(() -> checkPlugin(id));
    }

    public Checks setup(Proposal proposal) {
        return watched(() -> checkSetup(proposal, SEEDS));
    }

    /** Its set-up, and its pictures. */
    public Checks variant(Variant variant) {
        return watched(() -> checkVariant(variant));
    }

    public Checks headStarts(Proposal proposal) {
        return watched(() -> checkHeadStarts(Setup.of(proposal, catalogue)));
    }

    /** The checks that had anything to look at. A library has nothing to play, and a game may have no secret. */
    public List<Check> tried() {
        return List.copyOf(coverage.tried);
    }

    /** What an author should know, though it is no failure. */
    public List<Text> warnings() {
        return List.copyOf(coverage.warnings);
    }

    /** How much was played and compared. */
    public Text summary() {
        return coverage.summary();
    }

    /** The first failure of each check. */
    public List<Finding> findings() {
        if (secondJvm != null) {
            progress.accept(Text.of("check.step.second-jvm"));
            findings.addAll(secondJvm.compare(watchdog.hasGivenUp() ? List.of() : forSecondJvm));
            secondJvm = null;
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
        if (!checkLinkage(plugin)) {
            return;
        }
        coverage.tried.add(Check.TRANSLATIONS);
        TranslationCheck.of(plugin, catalogue).ifPresent(findings::add);
        TranslationCheck.languagesLacking(plugin)
                .forEach(language -> coverage.warnings.add(Text.of("check.one-language", language.code())));
        plugin.extensions(Checkable.class).forEach(extension -> {
            coverage.tried.add(Check.EXTENSIONS);
            attempt(Check.EXTENSIONS, Optional.empty(), () -> PluginFault.run(id, extension::check));
        });
        Library alone = new Library(catalogue, List.of());
        plugin.variantFiles()
                .forEach((name, bytes) -> attempt(
                        Optional.empty(),
                        () -> checkVariant(alone.resolve(
                                VariantFile.read(TextFile.decode(name, bytes, VariantFile.MOST_BYTES))))));
        plugin.games().forEach(game -> checkGame(id, game));
        plugin.extensions(HouseRule.class).map(HouseRule::info).forEach(rule -> checkRule(id, rule));
        plugin.extensions(Bot.class).forEach(bot -> attempt(Optional.empty(), () -> checkBot(id, bot)));
    }

    /** Says whether its classes can be played with at all. */
    private boolean checkLinkage(Contribution plugin) {
        if (plugin.extensions().isEmpty()) {
            return true;
        }
        Map<Boolean, List<PluginJar>> isOwn = jars.stream()
                .map(PluginJar::read)
                .collect(Collectors.partitioningBy(jar -> jar.plugin().equals(plugin.plugin())));
        Path root = isOwn.getOrDefault(true, List.of()).stream()
                .map(PluginJar::path)
                .findFirst()
                .orElseGet(() -> Path.of(plugin.plugin().id()));
        if (!Files.exists(root)) {
            return true;
        }
        try {
            LinkageCheck linkage = new LinkageCheck(
                    ClassUses.in(root), plugin.extensions().get(0).getClass().getClassLoader());
            Optional<Finding> undeclared = linkage.undeclaredAmong(isOwn.getOrDefault(false, List.of()));
            undeclared.ifPresent(findings::add);
            if (!jars.isEmpty()) {
                coverage.tried.add(Check.DEPENDENCIES);
            }
            Optional.of(linkage.internals())
                    .filter(not(List::isEmpty))
                    .ifPresent(names -> coverage.warnings.add(Text.of("check.internals", names)));
            return undeclared.isEmpty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Says whether it passed. */
    @CanIgnoreReturnValue
    private boolean checkSetup(Proposal proposal, int seeds) {
        progress.accept(Text.of("check.step.random", described(proposal)));
        secondJvm = secondJvm == null ? SecondJvm.start(jars) : secondJvm;
        coverage.tried.addAll(EnumSet.of(
                Check.TRANSLATIONS,
                Check.SETUP,
                Check.PROMPTS,
                Check.ENDS,
                Check.DETERMINISTIC,
                Check.REPLAYS,
                Check.REFUSALS));
        int before = findings.size();
        attempt(Optional.of(proposal), () -> {
            Setup setup = Setup.of(proposal, catalogue);
            if (setup.game().judgesTruth()) {
                coverage.tried.add(Check.TRUTH);
            }
            for (int seed = 1; seed <= seeds && findings.size() == before; seed++) {
                CheckedMatch run = start(setup, seed);
                boolean first = seed == 1;
                Optional<Finding> finding = PlayOut.atRandom(run, catalogue)
                        .or(() -> first ? PurityCheck.refusalsChangeNothing(run) : Optional.empty())
                        .or(() -> PurityCheck.repeats(run))
                        .or(() -> PurityCheck.replays(run, library))
                        .or(() -> SecrecyCheck.holds(run, coverage))
                        .or(() -> TranslationCheck.usedIn(run, catalogue));
                coverage.count(run);
                finding.ifPresentOrElse(findings::add, () -> forSecondJvm.add(run));
            }
        });
        return findings.size() == before;
    }

    private void checkVariant(Variant variant) {
        Set<String> pictured = variant.look().pictures().keySet();
        if (checkSetup(variant.proposal(), SEEDS) && !pictured.isEmpty()) {
            coverage.tried.add(Check.PICTURES);
            CheckedMatch run = start(Setup.of(variant.proposal(), catalogue), 1);
            PlayOut.atRandom(run, catalogue)
                    .or(() -> PictureCheck.shownIn(run, pictured, coverage))
                    .ifPresent(findings::add);
        }
    }

    private void checkGame(PluginId author, GameInfo game) {
        Proposal usual = Proposal.of(game.id());
        if (checkSetup(usual, SEEDS)) {
            if (requireNonNull(catalogue.games().get(game.id())).isOpen()) {
                checkUnderBots(author, usual);
            }
            attempt(Optional.of(usual), () -> checkOffers(Setup.of(usual, catalogue)));
        }
        IntStream.of(game.fewestSeats(), game.mostSeats())
                .filter(seats -> seats != game.usualSeats())
                .forEach(seats ->
                        checkSetup(usual.with(List.of(), Map.of(Setting.PLAYERS, Integer.toString(seats))), SEEDS));
    }

    /** What a game offers to players who write no code. */
    private void checkOffers(Setup usual) {
        checkHeadStarts(usual);
        SampleSetups.ofBiggestHeadStart(usual).ifPresent(sample -> checkSetup(sample, 1));
        SampleSetups.ofNewPieces(usual, Setting.of(usual.game().info())).forEach(sample -> checkSetup(sample, 1));
        Collection<Slot> slots = Slots.of(usual.game(), catalogue.messages()).values();
        SampleSetups.ofFacts(usual, slots)
                .forEach(sample -> checkFormulas(sample, run -> PlayOut.atRandom(run, catalogue)));
        SampleSetups.ofExamples(usual, slots)
                .forEach(sample -> checkFormulas(
                        sample, run -> PlayOut.briefly(run, catalogue).or(() -> failedFormulaIn(run))));
    }

    private void checkHeadStarts(Setup usual) {
        progress.accept(Text.of("check.step.head-starts", described(usual.agreed())));
        attempt(
                Optional.of(usual.agreed()),
                () -> new HeadStartCheck(usual, catalogue, watchdog, coverage)
                        .firstFailure()
                        .ifPresent(findings::add));
    }

    private void checkFormulas(Proposal sample, Function<CheckedMatch, Optional<Finding>> trial) {
        progress.accept(Text.of("check.step.formulas", described(sample)));
        coverage.tried.add(Check.FORMULAS);
        attempt(Check.FORMULAS, Optional.of(sample), () -> {
            CheckedMatch run = start(Setup.of(sample, catalogue), 1);
            trial.apply(run).ifPresent(finding -> findings.add(run.finding(Check.FORMULAS, finding.detail())));
            coverage.count(run);
        });
    }

    private static Optional<Finding> failedFormulaIn(CheckedMatch run) {
        return run.position().failures().stream()
                .findFirst()
                .map(failure -> run.finding(
                        Check.FORMULAS,
                        Text.of(
                                "check.example-fails",
                                requireNonNull(failure.fields().get("formula")))));
    }

    private void checkRule(PluginId author, RuleInfo rule) {
        List<String> games = gamesToTry(rule);
        for (String game : games) {
            Proposal own = withRule(Proposal.of(game), rule.id());
            if (checkSetup(own, games.size() == 1 ? SEEDS : 1) && checkUnderBots(author, own)) {
                SampleSetups.ofNewPieces(Setup.of(own, catalogue), Setting.of(rule))
                        .forEach(sample -> checkSetup(sample, 1));
                catalogue.rulesFor(game).stream()
                        .filter(other -> !own.rules().contains(other.id()))
                        .forEach(other -> checkBeside(own, rule.id(), other.id()));
            }
        }
    }

    /** A rule for any open game may refuse some of them with a reason, but not all. */
    private List<String> gamesToTry(RuleInfo rule) {
        List<String> all = catalogue.gamesFor(rule);
        List<String> taken = Immutables.only(all, game -> !isDeclined(withRule(Proposal.of(game), rule.id())));
        return taken.isEmpty() ? all : taken;
    }

    private boolean isDeclined(Proposal proposal) {
        try {
            Setup.of(proposal, catalogue);
            return false;
        } catch (Refusal refusal) {
            return !(refusal instanceof PluginFault);
        }
    }

    /** Every level plays, in two matches. Says whether all went well. */
    @CanIgnoreReturnValue
    private boolean checkUnderBots(PluginId author, Proposal proposal) {
        Setup setup = Setup.of(proposal, catalogue);
        if (!setup.game().isOpen()
                && catalogue.botFor(proposal.game(), Bot.Level.NORMAL).isEmpty()) {
            return true;
        }
        progress.accept(Text.of("check.step.bots", described(proposal)));
        coverage.tried.add(Check.BOTS);
        Set<String> unused = new TreeSet<>(Maps.filterValues(
                        setup.rulebook().moves(),
                        move -> !move.holds() && !setup.game().isOpen() && !setup.isAmended(HostQuestions.ADVICE))
                .keySet());
        for (List<Bot.Level> levels :
                List.of(List.of(Bot.Level.HARD, Bot.Level.EASY), List.of(Bot.Level.GENTLE, Bot.Level.NORMAL))) {
            CheckedMatch run = start(setup, coverage.matches);
            Optional<Finding> finding = PlayOut.byBots(
                            run,
                            author,
                            seat -> levels.get(seat.number() % 2),
                            level -> catalogue.botFor(proposal.game(), level))
                    .or(() -> TranslationCheck.usedIn(run, catalogue));
            coverage.count(run);
            if (finding.isPresent()) {
                findings.add(finding.get());
                return false;
            }
            run.tried.forEach(line -> unused.remove(line.move().verb()));
        }
        unused.forEach(verb -> coverage.warnings.add(Text.of("check.unused-by-bots", verb)));
        return true;
    }

    /** A pair that is refused with a reason has declared its conflict, or the host has found it. */
    private void checkBeside(Proposal own, String rule, String other) {
        progress.accept(Text.of("check.step.beside", described(own), other));
        coverage.tried.add(Check.COMBINATIONS);
        Proposal both = withRule(own, other);
        ErasedMarkDetector erasures = new ErasedMarkDetector(both.rules());
        try {
            CheckedMatch run = start(Setup.of(both, catalogue.wrappingRules(erasures::watching)), 1);
            PlayOut.atRandom(run, catalogue)
                    .or(() -> erasures.first()
                            .filter(erased -> erased.arguments().contains(rule))
                            .map(erased -> run.finding(Check.COMBINATIONS, erased)))
                    .ifPresent(finding -> findings.add(new Finding(
                            Check.COMBINATIONS, Text.of("check.beside", other, finding.detail()), finding.record())));
            coverage.count(run);
            coverage.pairs++;
        } catch (Refusal refusal) {
            if (refusal instanceof PluginFault) {
                findings.add(new Finding(
                        Check.COMBINATIONS,
                        Text.of("check.beside", other, AuthorErrors.of(refusal)),
                        Optional.empty()));
            }
        }
    }

    @SuppressWarnings("unchecked") // A bot names its game, and gets only that game's views.
    private void checkBot(PluginId author, Bot<?> bot) {
        progress.accept(Text.of("check.step.bots", bot.game()));
        coverage.tried.add(Check.BOTS);
        Setup setup = Setup.of(Proposal.of(bot.game()), catalogue);
        for (Bot.Level level : new TreeSet<>(bot.levels())) {
            CheckedMatch run = start(setup, 1);
            PlayOut.byBots(run, author, seat -> level, any -> Optional.of((Bot<Object>) bot))
                    .ifPresent(findings::add);
            coverage.count(run);
        }
    }

    private CheckedMatch start(Setup setup, int seed) {
        return new CheckedMatch(new Referee(setup, Seed.of(seed)), watchdog);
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
        attempt(Check.SETUP, shownBy, check);
    }

    private void attempt(Check blamed, Optional<Proposal> shownBy, Runnable check) {
        try {
            check.run();
        } catch (Refusal refusal) {
            coverage.tried.add(blamed);
            Optional<String> header = shownBy.map(
                    proposal -> MatchRecord.of(proposal, Seed.ZERO, List.of()).write());
            findings.add(new Finding(blamed, AuthorErrors.of(refusal), header));
        }
    }

    private static String described(Proposal proposal) {
        return String.join(" + ", Immutables.joined(List.of(proposal.game()), List.copyOf(proposal.rules())));
    }
}
