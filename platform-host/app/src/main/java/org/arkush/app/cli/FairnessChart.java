package org.arkush.app.cli;

import com.google.common.base.Strings;
import java.util.List;
import org.arkush.engine.fairness.Fairness;
import org.arkush.engine.words.Words;

/** A bar chart of each seat's wins, with a tick on each bar at the fair share. */
final class FairnessChart {
    private static final int WIDTH = 40;

    private FairnessChart() {}

    static List<String> of(List<Fairness.Bar> bars, Words words) {
        int labels = bars.stream()
                .mapToInt(bar -> words.say(bar.label()).length())
                .max()
                .orElse(0);
        return bars.stream()
                .map(bar -> "  " + Strings.padEnd(words.say(bar.label()), labels, ' ') + " " + drawn(bar) + " "
                        + words.say("cli.share", bar.share().seen()))
                .toList();
    }

    private static String drawn(Fairness.Bar bar) {
        int filled = columnOf(bar.share().seen());
        return new StringBuilder("#".repeat(filled) + ".".repeat(WIDTH - filled))
                .insert(columnOf(bar.fair()), '|')
                .toString();
    }

    private static int columnOf(double share) {
        return (int) Math.round(share * WIDTH);
    }
}
