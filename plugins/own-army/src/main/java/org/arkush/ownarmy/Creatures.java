package org.arkush.ownarmy;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Dice;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Drawing;

/** Ready-made drawings for bots and suggestions: little creatures that face right, in a box of about 100 by 100. */
final class Creatures {
    private static final List<Drawing> ALL = Stream.of(
                    // A robot, a ghost and a bird.
                    "M30 10H70V35H30Z M50 10V0 M58 20H64 M25 38H75V72H25Z M75 48H100 M25 48L5 62 M38 72V100H48 M62 72V100H72",
                    "M5 100V45Q5 0 50 0T95 45V100L80 85L65 100L50 85L35 100L20 85Z M52 30V44 M74 30V44 M50 60Q64 70 78 60",
                    "M0 30L25 45H55V15Q68 -5 82 15L100 22L82 29Q90 78 45 78Q15 76 0 30 M70 16H74 M42 78V100H54 M58 76V100H70")
            .map(Drawing::read)
            .toList();

    private static final Box JITTER = Box.sized(4, 4);

    private Creatures() {}

    static Drawing any(Dice dice) {
        return dice.pick(ALL).moved(point -> JITTER.at(point).anyPoint(dice));
    }
}
