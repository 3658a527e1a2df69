package org.arkush.connectthenumbers;

import java.util.Optional;
import org.arkush.api.EventKind;
import org.arkush.api.Status;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Ruling;

/** The options of connect the numbers, the questions that it asks its rulebook, and its events. */
public final class ConnectTheNumbers {
    public static final String ID = "connect-the-numbers";

    /** How many numbers there are. It is rounded up so that every seat draws the same number of lines. */
    public static final Option<Integer> COUNT = Option.range("count", 4, 20).orElse(10);

    /** How many of a seat's points do not count. */
    public static final Option<Integer> FORGIVEN =
            Option.range("forgiven", 0, 99).orElse(0);

    /** A seat has drawn the line to this number. */
    @EventKind({"seat", "number"})
    public static final String DRAWN = "drawn";

    /** That line has touched something at this place. */
    @EventKind({"seat", "at"})
    public static final String TOUCHED = "touched";

    /** How many points does this line cost? By default one for each touch. Its subject is its drawer. */
    public static final Ruling<Connections.Line, Integer> COST =
            Ruling.of("connect-the-numbers.question.cost", Connections.Line::by, (line, table) -> line.cost());

    /** Is the match over, and who has won? By default the fewest points, at the last number. */
    public static final Ruling<Connections, Optional<Status.Over>> OUTCOME = Ruling.of(
            "connect-the-numbers.question.outcome",
            (page, table) -> Optional.of(Status.wonByFewest(table, seat -> page.pointsOf(seat, table)))
                    .filter(end -> page.isComplete()));

    private ConnectTheNumbers() {}
}
