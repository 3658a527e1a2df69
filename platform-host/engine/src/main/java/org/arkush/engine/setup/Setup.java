package org.arkush.engine.setup;

import static java.util.function.Predicate.not;

import java.lang.module.ModuleDescriptor.Version;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.GameInfo;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.options.BadValue;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Question;
import org.arkush.api.rules.RuleInfo;
import org.arkush.api.rules.Term;
import org.arkush.engine.formulas.Formulas;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.InstalledGame;
import org.arkush.engine.plugins.InstalledRule;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.rulebook.Rulebook;
import org.arkush.engine.work.Cancellation;

/** A proposal that has been checked and can be played: a game, its rulebook, and a value for every option. */
public final class Setup implements Terms {
    private final Catalogue catalogue;
    private final InstalledGame game;
    private final List<InstalledRule> rules;
    private final Proposal agreed;
    private final Options options;
    private final List<Seat> seats;
    private final Rulebook rulebook;
    private final List<Setting<?>> settings;
    private final List<Setting<?>> extras;
    private final List<Formulas.Source> formulas;
    private final SharedAnswers shared;
    private final RememberedAnswers remembered = new RememberedAnswers();

    private Setup(Proposal proposal, Catalogue catalogue, Rulebook.ChangeListener listener) {
        ProposalResolver resolver = new ProposalResolver(proposal, catalogue);
        this.catalogue = catalogue;
        this.game = resolver.game();
        this.rules = resolver.rules();
        this.agreed = resolver.spelledOut();
        this.settings = resolver.settings();
        this.extras = resolver.extras();
        this.formulas = resolver.formulas().among(extras, agreed.settings());
        this.options = new OptionValues(ProposalResolver.settingsOf(game, rules), agreed.settings());
        int players = Optional.ofNullable(agreed.settings().get(Setting.PLAYERS))
                .map(Integer::parseInt)
                .orElse(game.info().usualSeats());
        this.seats = IntStream.rangeClosed(1, players).mapToObj(Seat::new).toList();
        this.rulebook = new Rulebook(game, rules, this::optionsOf, formulas, listener);
        // Answers that another set-up has cached would change the steps of a check, and would pass a listener by.
        this.shared = rulebook.formulas().amendATerm() || !listener.equals(Rulebook.ChangeListener.NONE)
                ? SharedAnswers.unshared(catalogue, agreed)
                : SharedAnswers.interned(catalogue, agreed);
    }

    /** Copies a set-up with other values for the game's options, and keeps its rulebook. */
    private Setup(Setup same, Proposal other) {
        this.catalogue = same.catalogue;
        this.game = same.game;
        this.rules = same.rules;
        this.agreed = same.agreed;
        this.settings = same.settings;
        this.extras = same.extras;
        this.formulas = same.formulas;
        this.options = new OptionValues(ProposalResolver.settingsOf(game, rules), other.settings());
        this.shared = SharedAnswers.unshared(catalogue, other);
        this.seats = same.seats;
        this.rulebook = same.rulebook;
    }

    /** Refuses unknown names, conflicts, unmet needs and impossible options, in a player's words. */
    public static Setup of(Proposal proposal, Catalogue catalogue) {
        return of(proposal, catalogue, Rulebook.ChangeListener.NONE);
    }

    public static Setup of(Proposal proposal, Catalogue catalogue, Rulebook.ChangeListener listener) {
        Setup setup = new Setup(proposal, catalogue, listener);
        if (setup.extras.stream().anyMatch(setting -> setting.option().equals(HeadStarts.SETTING.option()))) {
            setup = new Setup(HeadStarts.expand(proposal, setup), catalogue, listener);
        }
        if (setup.begunBefore("1.2.0")) {
            setup.check();
        } else {
            setup.rulebook.formulas().withinBudget(setup::check);
            setup.rulebook.formulas().checkWords(setup, setup.rulebook.addedWords(catalogue));
        }
        return setup;
    }

    /** Checks a saved match's proposal under today's rules, or under the earlier ones if today's refuse it. */
    public static Setup ofSaved(Proposal proposal, Catalogue catalogue) {
        try {
            return of(proposal.forNewMatch(), catalogue);
        } catch (Refusal today) {
            return of(proposal.begunOn(Proposal.LAST_UNNAMED_RELEASE), catalogue);
        }
    }

    /** Checks the proposal for this number of players, or for the game's usual number if there are none. */
    public static Setup seating(List<Player> players, Proposal proposal, Catalogue catalogue) {
        GameInfo game = new ProposalResolver(proposal, catalogue).game().info();
        if (players.isEmpty() || (players.size() == game.fewestSeats() && players.size() == game.mostSeats())) {
            return of(proposal, catalogue);
        } else if (players.size() < game.fewestSeats() || players.size() > game.mostSeats()) {
            throw new Refusal(
                    game.fewestSeats() == game.mostSeats() ? "setup.seat-count" : "setup.seat-range",
                    players.size(),
                    game.fewestSeats(),
                    game.mostSeats());
        }
        return of(proposal.with(Setting.PLAYERS, Integer.toString(players.size())), catalogue);
    }

    /** Fills the options that the proposal leaves open with their presets for these occasions. */
    public static Proposal preset(Proposal proposal, Catalogue catalogue, List<Option.Occasion> occasions) {
        Map<String, String> presets = new LinkedHashMap<>();
        for (Setting<?> setting : new ProposalResolver(proposal, catalogue).settings()) {
            if (!proposal.settings().containsKey(setting.key())) {
                setting.presetFor(occasions).ifPresent(value -> presets.put(setting.key(), value));
            }
        }
        return proposal.with(List.of(), presets);
    }

    /** Returns a set-up with the same rules and one option changed, or throws a refusal. */
    public Setup with(String key, String value) {
        return of(agreed.with(key, value), catalogue);
    }

    public InstalledGame game() {
        return game;
    }

    public List<InstalledRule> rules() {
        return rules;
    }

    public Rulebook rulebook() {
        return rulebook;
    }

    /** The proposal with every option spelled out. */
    public Proposal agreed() {
        return agreed;
    }

    /** Returns the settings that every match of this game and these rules has. */
    public List<Setting<?>> settings() {
        return settings;
    }

    /** Returns the settings that exist only when set: seats' own values, pieces, formulas and clocks. */
    public List<Setting<?>> extras() {
        return extras;
    }

    /** The plugins that the game and the rules came from. */
    public List<PluginId> plugins() {
        return Stream.concat(Stream.of(game.plugin()), rules.stream().map(InstalledRule::plugin))
                .distinct()
                .toList();
    }

    /** The seat that begins, unless that is left to the lot. */
    public Optional<Seat> chosenFirst() {
        return Optional.ofNullable(agreed.settings().get(Setting.FIRST))
                .filter(first -> !first.equals(Setting.LOT))
                .map(first -> new Seat(Integer.parseInt(first)));
    }

    /** The preferred bot for this level, among those that still apply under these rules. */
    public Optional<Bot<Object>> botFor(Bot.Level level) {
        return lastThatApplies(catalogue.botsFor(game.id(), level));
    }

    /** As {@link #botFor}, but only from the game's own plugin. */
    public Optional<Bot<Object>> ownBotFor(Bot.Level level) {
        return lastThatApplies(catalogue.ownBotsFor(game.id(), level));
    }

    /** The match's rules in plain sentences. */
    public List<Text> explain() {
        return RuleExplanations.of(this);
    }

    /** The sentences for the formulas that decide who wins. */
    public List<Text> explainWinningFormulas() {
        return RuleExplanations.ofWinningFormulas(this);
    }

    /** Returns a rule's description, filled in with the proposal's option values or else with their defaults. */
    public static Text about(RuleInfo rule, Proposal proposal) {
        return Text.of(
                rule.id() + ".about",
                Setting.of(rule).stream()
                        .map(setting -> setting.valueIn(proposal))
                        .toArray());
    }

    @Override
    public <T> T get(Option<T> option) {
        return options.get(option);
    }

    @Override
    public <T> T get(Option<T> option, Seat seat) {
        return options.get(option, seat);
    }

    @Override
    public List<Seat> seats() {
        return seats;
    }

    @Override
    public Seat first() {
        return chosenFirst().orElse(Seat.ONE);
    }

    @Override
    public <Q, A> A ask(Term<Q, A> term, Q about) {
        Cancellation.check();
        if (term.isShared()) {
            return shared.get(term, about, () -> rulebook.ask(term, about, this));
        }
        return term.remembered() > 0
                ? remembered.get(term, about, () -> rulebook.ask(term, about, this))
                : rulebook.ask(term, about, this);
    }

    @Override
    public <T> List<T> extensions(Class<T> type) {
        return catalogue.contributions().stream()
                .flatMap(plugin -> plugin.extensions(type))
                .toList();
    }

    @Override
    public boolean begunBefore(String release) {
        return Version.parse(agreed.release()).compareTo(Version.parse(release)) < 0;
    }

    @Override
    public boolean isStandard(Question<?, ?, ?> question) {
        return !rulebook.replaces(question);
    }

    @Override
    public boolean isAmended(Question<?, ?, ?> question) {
        return rulebook.amends(question);
    }

    List<Formulas.Source> formulas() {
        return formulas;
    }

    /**
     * Returns this set-up without one setting, only for explaining it. It is empty if a piece requires that setting.
     */
    Optional<Setup> without(String key) {
        try {
            return Optional.of(new Setup(this, agreed.without(key)));
        } catch (BadValue needed) {
            return Optional.empty();
        }
    }

    private Optional<Bot<Object>> lastThatApplies(List<Bot<Object>> bots) {
        return bots.stream().filter(new Assumptions(this)::holdFor).reduce((earlier, later) -> later);
    }

    private Options optionsOf(InstalledRule rule) {
        return new OptionValues(ProposalResolver.settingsOf(game, List.of(rule)), agreed.settings());
    }

    private void check() {
        chosenFirst().filter(first -> !seats.contains(first)).ifPresent(first -> {
            throw new Refusal("move.no-seat", first.number(), seats.size());
        });
        for (Setting<?> setting : extras) {
            Setting.seatOf(setting.key()).filter(not(seats::contains)).ifPresent(absent -> {
                throw new BadValue(setting.key(), Text.of("move.no-seat", absent.number(), seats.size()));
            });
        }
        if (seats.size() > 2 && game.info().rulesForTwo()) {
            refuseWhatIsForTwo();
        }
        forEachFirstSeat(
                terms -> PluginFault.run(game.plugin(), () -> game.game().check(terms)));
        forEachFirstSeat(rulebook::check);
    }

    /** Runs a check for each seat that may begin. A check can be slow, so one that never asks who begins runs once. */
    private void forEachFirstSeat(Consumer<Terms> check) {
        for (Seat first : chosenFirst().map(List::of).orElse(seats)) {
            AtomicBoolean asked = new AtomicBoolean();
            check.accept(new ForwardingTerms(this, first) {
                @Override
                public Seat first() {
                    asked.set(true);
                    return super.first();
                }
            });
            if (!asked.get()) {
                return;
            }
        }
    }

    private void refuseWhatIsForTwo() {
        for (InstalledRule rule : rules) {
            if (rule.isForTwoIn(game.info())) {
                throw new Refusal("setup.written-for-two", rule.name());
            }
        }
        rulebook.formulas().refuseFactsOfOneEnemy();
    }
}
