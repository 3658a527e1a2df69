package org.arkush.engine.checks;

import com.google.common.collect.Maps;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.arkush.api.Bot;
import org.arkush.api.Text;
import org.arkush.api.open.Solver;
import org.arkush.api.rules.HostQuestions;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;

/** Checks that the computer makes legal moves and finishes its matches. */
record BotCheck(CheckContext context) {

    static boolean computerPlays(Setup setup) {
        return setup.game().needsNoBot() || setup.botFor(Bot.Level.NORMAL).isPresent();
    }

    /** Plays two matches, which between them use every level, and returns whether both passed. */
    @CanIgnoreReturnValue
    boolean checkSetup(PluginId author, Proposal proposal) {
        Setup setup = context.setup(proposal);
        if (!computerPlays(setup)) {
            return true;
        }
        context.announce("check.step.bots", CheckContext.describe(proposal));
        context.tried.add(Check.BOTS);
        Set<String> unused = new TreeSet<>(Maps.filterValues(
                        setup.rulebook().moves(),
                        move -> !move.holds() && !setup.game().isOpen() && !setup.isAmended(HostQuestions.ADVICE))
                .keySet());
        for (List<Bot.Level> levels :
                List.of(List.of(Bot.Level.HARD, Bot.Level.EASY), List.of(Bot.Level.GENTLE, Bot.Level.NORMAL))) {
            CheckedMatch run = context.start(setup, context.matches);
            Optional<Finding> finding = PlayOut.byBots(
                            run, author, seat -> levels.get(seat.number() % 2), setup::botFor)
                    .or(() -> TranslationCheck.usedIn(run, context.catalogue));
            context.count(run);
            if (finding.isPresent()) {
                context.findings.add(finding.get());
                return false;
            }
            run.tried.forEach(line -> unused.remove(line.move().verb()));
        }
        unused.forEach(verb -> context.warnings.add(Text.of("check.unused-by-bots", verb)));
        return true;
    }

    @SuppressWarnings("unchecked") // A bot names its game, and gets only that game's views.
    void checkBot(PluginId author, Bot<?> bot) {
        context.announce("check.step.bots", bot.game());
        context.tried.add(Check.BOTS);
        List<String> rules = bot instanceof Solver solver ? List.copyOf(new TreeSet<>(solver.rules())) : List.of();
        Setup setup = context.setup(Proposal.of(bot.game()).with(rules, Map.of()));
        for (Bot.Level level : new TreeSet<>(bot.levels())) {
            CheckedMatch run = context.start(setup, 1);
            PlayOut.byBots(run, author, seat -> level, any -> Optional.of((Bot<Object>) bot))
                    .ifPresent(context.findings::add);
            context.count(run);
        }
    }
}
