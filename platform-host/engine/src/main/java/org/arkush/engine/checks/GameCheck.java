package org.arkush.engine.checks;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.arkush.api.GameInfo;
import org.arkush.api.Text;
import org.arkush.engine.formulas.Slot;
import org.arkush.engine.formulas.Slots;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;

/** Checks a game with its default options, with each extreme number of seats, and with what players can change. */
record GameCheck(CheckContext context, SetupCheck setups, BotCheck bots) {

    void check(PluginId author, GameInfo game) {
        Proposal usual = Proposal.of(game.id());
        if (setups.check(usual, SetupCheck.SEEDS)) {
            if (context.catalogue.game(game.id()).needsNoBot()) {
                bots.checkSetup(author, usual);
            }
            context.attempt(Optional.of(usual), () -> checkCustomisations(context.setup(usual)));
        }
        IntStream.of(game.fewestSeats(), game.mostSeats())
                .filter(seats -> seats != game.usualSeats())
                .forEach(seats -> setups.check(usual.with(Setting.PLAYERS, Integer.toString(seats)), SetupCheck.SEEDS));
    }

    /** Checks what players can change with no code: head starts, their own pieces, and formulas. */
    private void checkCustomisations(Setup usual) {
        HeadStartCheck.run(usual, context);
        SampleSetups.ofBiggestHeadStart(usual).ifPresent(sample -> setups.check(sample, 1));
        SampleSetups.ofNewPieces(usual, Setting.of(usual.game().info())).forEach(sample -> setups.check(sample, 1));
        Collection<Slot> slots =
                Slots.of(usual.game(), context.catalogue.messages()).values();
        SampleSetups.ofFacts(usual, slots).forEach(sample -> checkFormulas(sample, run -> PlayOut.atRandom(run)));
        SampleSetups.ofExamples(usual, slots)
                .forEach(sample ->
                        checkFormulas(sample, run -> PlayOut.briefly(run).or(() -> failedFormulaIn(run))));
    }

    private void checkFormulas(Proposal sample, Function<CheckedMatch, Optional<Finding>> trial) {
        context.announce("check.step.formulas", CheckContext.describe(sample));
        context.tried.add(Check.FORMULAS);
        context.attempt(Check.FORMULAS, Optional.of(sample), () -> {
            CheckedMatch run = context.start(context.setup(sample), 1);
            trial.apply(run).ifPresent(finding -> context.findings.add(run.finding(Check.FORMULAS, finding.detail())));
            context.count(run);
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
}
