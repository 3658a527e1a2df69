package org.arkush.engine.checks;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.GameInfo;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.rules.RuleInfo;
import org.arkush.engine.plugins.InstalledRule;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;

/** Checks a house rule alone, under bots, and together with each other rule of its game. */
record RuleCheck(CheckContext context, SetupCheck setups, BotCheck bots) {

    void check(PluginId author, RuleInfo rule) {
        List<String> games = gamesToTry(rule);
        for (String game : games) {
            Proposal own = withRule(Proposal.of(game), rule.id());
            if (setups.check(own, games.size() == 1 ? SetupCheck.SEEDS : 1) && bots.checkSetup(author, own)) {
                LevelsCheck.run(context.setup(own), context).ifPresent(context.findings::add);
                checkWithMostSeats(own);
                SampleSetups.ofNewPieces(context.setup(own), Setting.of(rule))
                        .forEach(sample -> setups.check(sample, 1));
                context.catalogue.rulesFor(game).stream()
                        .filter(other -> !own.rules().contains(other.id()))
                        .forEach(other -> checkBeside(own, rule.id(), other.id()));
            }
        }
    }

    /** A rule that says that it is for any number of seats must also play with the most. */
    private void checkWithMostSeats(Proposal own) {
        GameInfo game = context.catalogue.game(own.game()).info();
        if (game.rulesForTwo()) {
            Proposal crowded = own.with(Setting.PLAYERS, Integer.toString(game.mostSeats()));
            if (!isDeclined(crowded)) {
                setups.check(crowded, 1);
            }
        }
    }

    /** A rule for any open game may refuse some of them with a reason, but not all. */
    private List<String> gamesToTry(RuleInfo rule) {
        List<String> all = context.catalogue.gamesFor(rule);
        List<String> taken = Immutables.only(all, game -> !isDeclined(withRule(Proposal.of(game), rule.id())));
        return taken.isEmpty() ? all : taken;
    }

    private boolean isDeclined(Proposal proposal) {
        try {
            context.setup(proposal);
            return false;
        } catch (Refusal refusal) {
            return !(refusal instanceof PluginFault);
        }
    }

    /** Plays two rules together. It is no failure if the pair is refused with a reason, such as a conflict. */
    private void checkBeside(Proposal own, String rule, String other) {
        context.announce("check.step.beside", CheckContext.describe(own), other);
        context.tried.add(Check.COMBINATIONS);
        Proposal both = withRule(own, other);
        ErasedMarkDetector erasures = new ErasedMarkDetector(both.rules());
        try {
            CheckedMatch run = context.start(Setup.of(both, context.catalogue, erasures), 1);
            PlayOut.atRandom(run)
                    .or(() -> erasures.first()
                            .filter(erased -> erased.arguments().contains(rule))
                            .map(erased -> run.finding(Check.COMBINATIONS, erased)))
                    .ifPresent(finding -> context.findings.add(new Finding(
                            Check.COMBINATIONS, Text.of("check.beside", other, finding.detail()), finding.record())));
            context.count(run);
            context.pairs++;
        } catch (PluginFault fault) {
            context.findings.add(new Finding(
                    Check.COMBINATIONS,
                    Text.of("check.beside", other, PluginFault.forTheAuthor(fault)),
                    Optional.empty()));
        } catch (Refusal withAReason) {
            // The pair is ruled out, and players are told why.
        }
    }

    /** Adds the rule, those that it needs, and those that they need. */
    private Proposal withRule(Proposal proposal, String id) {
        if (proposal.rules().contains(id)) {
            return proposal;
        }
        Proposal more = proposal.with(List.of(id), Map.of());
        InstalledRule rule = context.catalogue.rules().get(id);
        for (String needed : rule == null ? List.<String>of() : rule.info().needs()) {
            more = withRule(more, needed);
        }
        return more;
    }
}
