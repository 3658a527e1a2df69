// en: name = Domineering
// en: about = One player draws vertical sticks and the other horizontal ones. Leave your opponent no room.
// en: rules.play = On {0}×{1} points, take turns to join two neighbours with a stick: one player draws them
// en: vertically, and the other horizontally. No two sticks may share a point.
// en: rules.outcome = Whoever cannot draw a stick loses.
// en: option.width = Points across
// en: option.height = Points down
// en: verb.stick = stick A1:A2 — join two neighbouring points
// en: stick = Stick
// en: stick.how = Join two free neighbouring points in your own direction.
// en: who = Vertical: {0}. Horizontal: {1}.
// en: no-stick = Join two free neighbouring points {0, select, 1 {vertically} other {horizontally}}.
// uk: name = Палички
// uk: about = Один малює вертикальні палички, другий — горизонтальні. Не лишіть суперникові місця.
// uk: rules.play = На полі з {0}×{1} точок по черзі з’єднуйте паличкою дві сусідні: один гравець по вертикалі,
// uk: а другий по горизонталі. Дві палички не можуть мати спільної точки.
// uk: rules.outcome = Кому нікуди поставити паличку, той програв.
// uk: option.width = Точок завширшки
// uk: option.height = Точок заввишки
// uk: verb.stick = stick A1:A2 — з’єднати дві сусідні точки
// uk: stick = Паличка
// uk: stick.how = З’єднайте дві вільні сусідні точки у своєму напрямку.
// uk: who = Вертикальні: {0}. Горизонтальні: {1}.
// uk: no-stick = З’єднайте дві вільні сусідні точки по {0, select, 1 {вертикалі} other {горизонталі}}.
import java.util.*;
import org.arkush.api.*;
import org.arkush.api.open.*;
import org.arkush.api.options.*;
import org.arkush.api.scene.*;

/** A position is the sticks that there is still room for. */
public class Domineering extends OpenGame<List<ListedMove>> {
    static final Option<Integer> WIDTH = Option.range("width", 2, 12).orElse(6);
    static final Option<Integer> HEIGHT = Option.range("height", 2, 12).orElse(6);

    @Override public GameInfo info() {
        return GameInfo.of("domineering", List.of("stick"), WIDTH, HEIGHT).withCategory(GameCategory.TERRITORY).withAge(6).withMinutes(5);
    }

    // On a small lattice, more extra sticks would use up their owner's room.
    @Override public void giveHeadStart(HeadStart start, Terms terms) {
        int extra = Math.min(start.bySize(1, 3, 5), terms.get(WIDTH) * terms.get(HEIGHT) / 7);
        if (extra > 0) start.give(OpenGames.EXTRA_MOVES, extra);
    }

    @Override protected Paper paper(Terms terms) { return Paper.lattice(terms.get(WIDTH), terms.get(HEIGHT)); }

    @Override protected List<ListedMove> begin(Paper paper, Terms terms) {
        return paper.edges().stream().map(edge -> ListedMove.of("stick", edge)).toList();
    }

    @Override protected List<ListedMove> moves(List<ListedMove> room, Seat side) {
        return room.stream().filter(stick -> stick.isUpright() == side.equals(Seat.ONE)).toList();
    }

    @Override protected List<ListedMove> after(List<ListedMove> room, Seat side, ListedMove drawn) {
        return room.stream().filter(stick -> !stick.meets(drawn)).toList();
    }

    @Override protected Text whyNot(List<ListedMove> room, Seat side, ListedMove stick, Move written) {
        return say("no-stick", String.valueOf(side.number()));
    }

    @Override protected List<Tally> tallies(List<ListedMove> room, OpenMatch match, Terms terms) {
        Text who = Text.of("domineering.who", match.seatOf(Seat.ONE), match.seatOf(Seat.TWO));
        return List.of(new Tally(who, List.of()));
    }
}
