package org.arkush.engine.checks;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Variant;
import org.jspecify.annotations.Nullable;

/** Plays a set-up at random, and runs the checks that every match must pass. */
final class SetupCheck {
    static final int SEEDS = 3;

    private final CheckContext context;
    private final List<Path> jars;
    private final List<CheckedMatch> forSecondJvm = new ArrayList<>();
    private @Nullable SecondJvm secondJvm;

    SetupCheck(CheckContext context, List<Path> jars) {
        this.context = context;
        this.jars = jars;
    }

    /** Plays one match for each seed, and returns whether all passed. */
    @CanIgnoreReturnValue
    boolean check(Proposal proposal, int seeds) {
        context.announce("check.step.random", CheckContext.describe(proposal));
        secondJvm = secondJvm == null ? SecondJvm.start(jars) : secondJvm;
        context.tried.addAll(EnumSet.of(
                Check.TRANSLATIONS,
                Check.SETUP,
                Check.PROMPTS,
                Check.ENDS,
                Check.DETERMINISTIC,
                Check.REPLAYS,
                Check.IMMUTABLE,
                Check.REFUSALS));
        int before = context.findings.size();
        context.attempt(Optional.of(proposal), () -> {
            Setup setup = context.setup(proposal);
            if (setup.game().judgesTruth()) {
                context.tried.add(Check.TRUTH);
            }
            for (int seed = 1; seed <= seeds && context.findings.size() == before; seed++) {
                CheckedMatch run = context.start(setup, seed);
                boolean first = seed == 1;
                Optional<Finding> finding = PlayOut.atRandom(run)
                        .or(() -> first ? PurityCheck.movesChangeNothing(run) : Optional.empty())
                        .or(() -> first ? PurityCheck.refusalsChangeNothing(run) : Optional.empty())
                        .or(() -> PurityCheck.repeats(run))
                        .or(() -> PurityCheck.replays(run, context.library))
                        .or(() -> SecrecyCheck.findLeak(run, context))
                        .or(() -> TranslationCheck.usedIn(run, context.catalogue));
                context.count(run);
                finding.ifPresentOrElse(context.findings::add, () -> forSecondJvm.add(run));
            }
        });
        return context.findings.size() == before;
    }

    void checkVariant(Variant variant) {
        Set<String> pictured = variant.look().pictures().keySet();
        if (check(variant.proposal(), SEEDS) && !pictured.isEmpty()) {
            context.tried.add(Check.PICTURES);
            CheckedMatch run = context.start(context.setup(variant.proposal()), 1);
            PlayOut.atRandom(run)
                    .or(() -> PictureCheck.shownIn(run, pictured, context))
                    .ifPresent(context.findings::add);
        }
    }

    /** Replays the matches that have passed so far in the second JVM, and ends it. */
    void finish() {
        if (secondJvm != null) {
            context.announce("check.step.second-jvm");
            context.findings.addAll(secondJvm.compare(context.watchdog.hasGivenUp() ? List.of() : forSecondJvm));
            secondJvm = null;
        }
        forSecondJvm.clear();
    }
}
