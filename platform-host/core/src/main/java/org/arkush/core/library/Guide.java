package org.arkush.core.library;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.api.scene.Panel;
import org.arkush.core.work.Allowance;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Language;

/**
 * How to play a game, in steps. Each is a message {@code GAME.guide.NUMBER.MOMENT}, where the moment is the kind of an
 * event or {@code end}, and is pictured at that moment of a sample match.
 */
public final class Guide {
    private static final String END = "end";

    /** It has no picture if its moment never comes. */
    public record Step(Text text, Optional<Panel> picture) {}

    private Guide() {}

    /** A game with no such messages gets one step, made of its description and its card's picture. */
    public static List<Step> to(Setup setup, Catalogue catalogue, Allowance allowance) {
        String game = setup.game().id();
        Pattern stepKey = Pattern.compile("^" + Pattern.quote(game) + "\\.guide\\.([0-9]{1,2})\\.(.+)$");
        SampleMatch sample = new SampleMatch(setup, catalogue, allowance);
        List<Step> steps = Stream.of(Language.values())
                .flatMap(language -> catalogue.messages().in(language).keySet().stream())
                .filter(key -> key.startsWith(game))
                .distinct()
                .sorted()
                .flatMap(key -> stepKey.matcher(key).results())
                .sorted(comparingInt(key -> Integer.parseInt(key.group(1))))
                .map(key -> step(key, sample))
                .toList();
        return steps.isEmpty() ? List.of(new Step(Text.of(game + ".about"), sample.cover())) : steps;
    }

    private static Step step(MatchResult key, SampleMatch sample) {
        String moment = key.group(2);
        return new Step(Text.of(key.group()), moment.equals(END) ? sample.atTheEnd() : sample.atNext(moment));
    }
}
