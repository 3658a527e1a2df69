package org.arkush.foldedsheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.engine.referee.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SheetTest {
    @Property(seed = "1", tries = 500)
    void mirroringTwiceIsTheIdentityAndOnceCrossesTheFold(
            @ForAll @IntRange(max = 14_850) int x, @ForAll @IntRange(max = 21_000) int y) {
        Point point = new Point(x / 100.0, y / 100.0);
        assertThat(Sheet.mirror(Sheet.mirror(point))).isEqualTo(point);
        assertThat(Sheet.half(Seat.TWO).contains(Sheet.mirror(point))).isTrue();
        assertThat(Point.read(Move.of("at " + point).words())).isEqualTo(point);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "40.5 60 | 40.5 60",
                "40,5 60,25 | 40.5 60.25",
                "40,5, 60 | 40.5 60",
                "148.504 0 | 148.5 0",
                "-0 210 | 0 210",
                ".5 1. | 0.5 1"
            })
    void aPointIsReadWithEitherDecimalSignAndKeptToHundredths(String typed, String kept) {
        assertThat(Sheet.readOwnPoint(Move.of("at " + typed).words(), Seat.ONE)).hasToString(kept);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "NaN 1 | value.number",
                "1e999 1 | value.number",
                "Infinity 1 | value.number",
                "0x10 1 | value.number",
                "40,60 | point.two-numbers",
                "148.51 1 | off-half",
                "−0.01 1 | off-half",
                "1 210.01 | off-half"
            })
    void anythingElseIsRefusedWithItsCause(String typed, String cause) {
        assertThatThrownBy(() -> Sheet.readOwnPoint(Move.of("at " + typed).words(), Seat.ONE))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    @Test
    void shapesThatJustTouchCountAsTouching() {
        List<Shape> disc = List.of(Shape.ring(0.1, 0.2, 4));
        assertThat(Contact.between(disc, List.of(Shape.ring(3.1, 4.2, 6)))).isTrue();
        assertThat(Contact.between(disc, List.of(Shape.ring(3.11, 4.2, 6)))).isFalse();
        assertThat(Contact.between(disc, List.of(Shape.line(3, 3.6, -9, 3.6, 9))))
                .isTrue();
        assertThat(Contact.between(disc, List.of(Shape.line(0, 2.11, -9, 2.11, 9))))
                .isFalse();
        assertThat(Contact.between(disc, List.of(Shape.area(-50, -50, 50, -50, 0, 50))))
                .isTrue();
    }

    @Test
    void aShakeIsNeverLongerThanItsOptionAndGoesEveryWay() {
        Dice dice = Seed.of(1).dice("shake", 1, 0);
        List<Point> slips =
                Stream.generate(() -> Sheet.slip(8, dice)).limit(500).toList();
        assertThat(slips)
                .allMatch(slip -> slip.isWithin(8, new Point(0, 0)))
                .anyMatch(slip -> slip.x() > 7)
                .anyMatch(slip -> slip.y() < -7);
        assertThat(Sheet.slip(0, dice)).isEqualTo(new Point(0, 0));
    }

    @Test
    void aHandsErrorShrinksByLevelAndWithAnEarlierMarkToCorrectFrom() {
        Point target = new Point(220, 100);
        List<Hand.Mark> nearMiss = List.of(new Hand.Mark(new Point(85, 105), new Point(212, 105)));
        BiFunction<Bot.Level, List<Hand.Mark>, Double> meanMiss = (level, earlier) -> {
            Dice dice = Seed.of(1).dice("aim", 1, 0);
            return Stream.generate(() -> Sheet.mirror(Hand.of(level).aimAt(target, earlier, dice)))
                    .limit(500)
                    .mapToDouble(target::distanceTo)
                    .average()
                    .orElseThrow();
        };
        assertThat(Stream.of(Bot.Level.values())
                        .map(level -> meanMiss.apply(level, List.of()))
                        .toList())
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(meanMiss.apply(Bot.Level.NORMAL, nearMiss))
                .isLessThan(0.7 * meanMiss.apply(Bot.Level.NORMAL, List.of()));
    }
}
