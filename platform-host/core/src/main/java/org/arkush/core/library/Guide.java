package org.arkush.core.library;

import static java.util.Comparator.comparingInt;
import static java.util.function.Predicate.not;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.api.scene.Panel;
import org.arkush.core.work.Allowance;
import org.arkush.engine.formulas.Slots;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.setup.Setup;

/**
 * How to play a game, in steps. Each step is a message with the key {@code GAME.guide.NUMBER.MOMENT}, where the moment
 * is a kind of event or {@code end}. Its picture is taken at that moment of a sample match. The messages describe the
 * usual game, so the rules that a set-up changes are listed before them.
 */
public final class Guide {
    private static final String END = "end";

    /**
     * One step. It has no picture if its moment never comes in the sample match.
     *
     * @param changed whether it is a sentence of the rules that the usual game lacks
     */
    public record Step(Text text, Optional<Panel> picture, boolean changed) {}

    private Guide() {}

    /** Explains {@code setup}. {@code usual} is the same game with nothing changed. */
    public static List<Step> to(Setup setup, Setup usual, Catalogue catalogue, Allowance allowance) {
        Stream<Step> changes = setup.explain().stream()
                .filter(not(usual.explain()::contains))
                .map(sentence -> new Step(sentence, Optional.empty(), true));
        return Stream.concat(changes, illustratedSteps(setup, catalogue, allowance).stream())
                .toList();
    }

    /** A game with no such messages gets one step, made of its description and its card's picture. */
    private static List<Step> illustratedSteps(Setup setup, Catalogue catalogue, Allowance allowance) {
        String game = setup.game().id();
        Pattern stepKey = Pattern.compile("^" + Pattern.quote(game) + "\\.guide\\.([0-9]{1,2})\\.(.+)$");
        SampleMatch sample = new SampleMatch(setup, allowance);
        boolean wonAnotherWay = Slots.of(setup.game(), catalogue.messages()).values().stream()
                .anyMatch(slot -> slot.isOutcome() && slot.isAmendedIn(setup));
        List<Step> steps = catalogue
                .messages()
                .keys()
                .filter(key -> key.startsWith(game))
                .sorted()
                .flatMap(key -> stepKey.matcher(key).results())
                .sorted(comparingInt(key -> Integer.parseInt(key.group(1))))
                .map(key -> step(key, sample, wonAnotherWay))
                .toList();
        return steps.isEmpty() ? List.of(new Step(Text.of(game + ".about"), sample.thumbnail(), false)) : steps;
    }

    private static Step step(MatchResult key, SampleMatch sample, boolean wonAnotherWay) {
        String moment = key.group(2);
        return moment.equals(END)
                ? new Step(Text.of(wonAnotherWay ? "guide.other-end" : key.group()), sample.atTheEnd(), false)
                : new Step(Text.of(key.group()), sample.atNext(moment), false);
    }
}
