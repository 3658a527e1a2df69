// en: name = Black box
// en: about = Play alone or with a friend. Send rays through a closed box, and work out where its atoms are.
// en: rules.hiding = Each player hides {0} atoms in a box of 8×8 cells. Then you take turns to send a ray into your
// en: opponent’s box from one of the 32 ports on its rim, or to guess a cell.
// en: rules.hiding.alone = The computer hides {0} atoms in a box of 8×8 cells. Send rays into it from the 32 ports
// en: on its rim, and guess the cells.
// en: rules.play = An atom straight ahead absorbs a ray. An atom diagonally ahead turns it a right angle away, and
// en: two turn it back. A ray is reflected if it comes out where it went in, or is turned before it enters. A ray
// en: that comes out elsewhere costs 2 points, any other ray 1, and a wrong guess 5.
// en: rules.outcome = When both have found all the atoms, the player with fewer points wins.
// en: rules.outcome.alone = Find all the atoms for as few points as you can.
// en: option.atoms = Atoms to hide
// en: verb.hide = hide A1 B5 … — hide your atoms; “hide random” hides them for you
// en: verb.ray = ray 5 — send a ray in at a port
// en: verb.guess = guess C3 — say that an atom is in a cell
// en: hide = Hide
// en: hide.how = Choose {0} cells for your atoms.
// en: ray = Send a ray
// en: ray.how = Choose a round port to send a ray, or a square cell to guess an atom.
// en: guess = Guess
// en: guess.how = A wrong guess costs 5 points.
// en: hint.hide = Hide your atoms anywhere, or have them placed at random.
// en: hint.ray = Begin with a few rays. A ray that comes out puts the same letter on both its ports.
// en: guide.1.emerged = Send a ray in at a port. An atom that it passes closely turns it aside. The same letter
// en: marks where it went in and where it came out.
// en: guide.2.absorbed = A ray that runs straight into an atom is absorbed.
// en: guide.3.reflected = A ray that comes back to its own port is reflected. An atom at the rim, next to the port’s
// en: cell, does that too.
// en: guide.4.found = When you are sure of an atom, guess its cell. A wrong guess costs more than two rays.
// en: guide.5.end = Find all the atoms, for fewer points than your opponent.
// en: has-hidden = {0} has hidden the atoms.
// en: event.emerged = {0} sends a ray in at {1}. It comes out at {2}.
// en: event.absorbed = {0} sends a ray in at {1}. It is absorbed.
// en: event.reflected = {0} sends a ray in at {1}. It is reflected.
// en: event.found = {0} guesses {1}, and finds an atom!
// en: event.wrong = {0} guesses {1}. No atom is there.
// en: field = {0}’s rays
// en: own-field = Your atoms
// en: left = {1, plural, one {# point} other {# points}}, {0} to find
// en: ray.refused = Rays go in at the ports 1 to 32, and no port is used twice, in or out.
// en: guess.refused = Guess one of the cells A1 to H8 that you have not guessed yet.
// en: mark.atom = atom
// en: mark.path = a ray’s way
// en: mark.emerged = the two ends of a ray
// en: mark.absorbed = absorbed
// en: mark.reflected = reflected
// en: mark.found = found atom
// en: mark.wrong = no atom
// uk: name = Чорна скринька
// uk: about = Грайте самі або вдвох. Пускайте промені крізь закриту скриньку й розгадайте, де в ній атоми.
// uk: rules.hiding = Кожен ховає {0, plural, one {# атом} few {# атоми} many {# атомів} other {# атома}} у скриньці
// uk: з 8×8 клітинок. Далі по черзі пускайте промінь у чужу скриньку крізь одне з 32 віконець або вгадуйте клітинку.
// uk: rules.hiding.alone = Комп’ютер ховає {0, plural, one {# атом} few {# атоми} many {# атомів} other {# атома}} у
// uk: скриньці з 8×8 клітинок. Пускайте в неї промені крізь 32 віконця й угадуйте клітинки.
// uk: rules.play = Атом просто попереду поглинає промінь. Атом попереду навскіс відхиляє його від себе під прямим
// uk: кутом, а два такі повертають назад. Промінь відбито, якщо він вийшов там, де ввійшов, або відхилився ще перед
// uk: входом. Промінь, що вийшов деінде, коштує 2 очки, будь-який інший — 1, а хибний здогад — 5.
// uk: rules.outcome = Коли обоє знайдуть усі атоми, перемагає той, у кого менше очок.
// uk: rules.outcome.alone = Знайдіть усі атоми, набравши якнайменше очок.
// uk: option.atoms = Скільки атомів ховати
// uk: verb.hide = hide A1 B5 … — сховати свої атоми; «hide random» сховає їх за вас
// uk: verb.ray = ray 5 — пустити промінь у віконце
// uk: verb.guess = guess C3 — сказати, що в клітинці є атом
// uk: hide = Сховати
// uk: hide.how = Виберіть {0, plural, one {# клітинку} few {# клітинки} many {# клітинок} other {# клітинки}} для
// uk: атомів.
// uk: ray = Пустити промінь
// uk: ray.how = Виберіть кругле віконце, щоб пустити промінь, або клітинку, щоб угадати атом.
// uk: guess = Угадати
// uk: guess.how = Хибний здогад коштує 5 очок.
// uk: hint.hide = Сховайте атоми будь-де або розставте їх навмання.
// uk: hint.ray = Почніть із кількох променів. Якщо промінь вийде, обидва його віконця дістануть ту саму літеру.
// uk: guide.1.emerged = Пустіть промінь у віконце. Атом, до якого він наблизиться, відхилить його вбік. Та сама
// uk: літера позначає, де він увійшов і де вийшов.
// uk: guide.2.absorbed = Промінь, що летить просто в атом, буде поглинуто.
// uk: guide.3.reflected = Промінь, що повернувся у своє віконце, відбито. Так само діє атом біля краю, поруч із
// uk: клітинкою цього віконця.
// uk: guide.4.found = Коли ви певні, де атом, назвіть його клітинку. Помилка коштує більше, ніж два промені.
// uk: guide.5.end = Знайдіть усі атоми, набравши менше очок, ніж суперник.
// uk: has-hidden = {0} ховає атоми.
// uk: event.emerged = {0} пускає промінь у віконце {1}. Він виходить у віконці {2}.
// uk: event.absorbed = {0} пускає промінь у віконце {1}. Його поглинуто.
// uk: event.reflected = {0} пускає промінь у віконце {1}. Його відбито.
// uk: event.found = {0} називає {1} і знаходить атом!
// uk: event.wrong = {0} називає {1}. Атома там немає.
// uk: field = Промені: {0}
// uk: own-field = Ваші атоми
// uk: left = {1, plural, one {# очко} few {# очки} many {# очок} other {# очка}}, знайти ще {0}
// uk: ray.refused = Промені входять у віконця від 1 до 32. Віконце, де промінь уже входив чи виходив, брати не
// uk: можна.
// uk: guess.refused = Назвіть одну з клітинок від A1 до H8, якої ви ще не називали.
// uk: mark.atom = атом
// uk: mark.path = шлях променя
// uk: mark.emerged = два кінці променя
// uk: mark.absorbed = поглинуто
// uk: mark.reflected = відбито
// uk: mark.found = знайдений атом
// uk: mark.wrong = атома немає
import java.util.*;
import java.util.stream.*;
import org.arkush.api.*;
import org.arkush.api.grid.*;
import org.arkush.api.open.*;
import org.arkush.api.options.*;
import org.arkush.api.scene.*;
import org.arkush.api.secret.*;

/** The board has 64 cells in reading order, and then 32 ports. A spot is where one lies, from 0 to 9 each way. */
public class BlackBox extends HiddenCellsGame<BlackBox.Answer> {
    /** The exit is the move's own place, unless a ray has emerged. */
    record Answer(String kind, Cell exit) {}

    static final Option<Integer> ATOMS = Option.range("atoms", 3, 6).orElse(4);
    static final Paper BOX =
            Paper.places(IntStream.range(0, 96).mapToObj(BlackBox::place).toList());
    static final List<Cell> CELLS = BOX.grid().cells();
    static final List<Cell> SPOTS =
            IntStream.range(0, 96).mapToObj(BlackBox::spot).toList();
    static final List<Cell> INWARDS = List.of(new Cell(1, 0), new Cell(0, -1), new Cell(-1, 0), new Cell(0, 1));
    static final Figure ATOM = new Figure.Doodle("@", "M2 5a3 3 0 1 0 6 0a3 3 0 1 0-6 0", true);
    static final Figure BACK = new Figure.Doodle("R", "M7 8V4a2 2 0 0 0-4 0V8M1.5 6.3L3 8L4.5 6.3", false);
    static final Map<String, Integer> COSTS = Map.of("found", 0, "emerged", 2, "wrong", 5);
    static final Map<String, Figure> SIGNS =
            Map.of("found", ATOM, "wrong", Figure.CROSS, "absorbed", Figure.DOT, "reflected", BACK);

    static Cell spot(int index) {
        int nth = index % 8 + 1;
        List<Cell> rim = List.of(new Cell(0, nth), new Cell(nth, 9), new Cell(9, 9 - nth), new Cell(9 - nth, 0));
        return index < 64 ? new Cell(nth, index / 8 + 1) : rim.get(index / 8 - 8);
    }

    static Place place(int index) {
        Cell at = spot(index);
        String name = index < 64 ? Grid.LATIN.charAt(index % 8) + "" + at.row() : "" + (index - 63);
        return index < 64 ? Place.square(name, at.column(), at.row()) : Place.circle(name, at.column(), at.row());
    }

    @Override
    public GameInfo info() {
        return GameInfo.of("black-box", List.of("ray", "guess", "hide"), ATOMS)
                .alsoAlone()
                .withCategory(GameCategory.SEEKING)
                .withAge(10)
                .withMinutes(15);
    }

    @Override
    protected Paper paper(Terms terms) {
        return BOX;
    }

    @Override
    protected HiddenCells secret(Seat owner, Terms terms) {
        HiddenCells anywhere = HiddenCells.of("hide", BOX.grid(), terms.get(ATOMS));
        return anywhere.among(CELLS.subList(0, 64)).drawnAs(ATOM, say("mark.atom"));
    }

    @Override
    protected List<ListedMove> moves(Seeker<Answer> seeker) {
        List<ListedMove> rays = new ArrayList<>(ListedMove.atEach("ray", CELLS.subList(64, 96)));
        seeker.answers().forEach(answer -> rays.remove(ListedMove.of("ray", answer.exit())));
        return seeker.untried(Immutables.joined(rays, ListedMove.atEach("guess", CELLS.subList(0, 64))));
    }

    @Override
    protected Answer answer(Piece atoms, ListedMove move, Seeker<Answer> seeker) {
        if (move.verb().equals("guess")) {
            return new Answer(atoms.contains(move.cell()) ? "found" : "wrong", move.cell());
        }
        List<Cell> path = path(atoms, move.cell());
        Cell end = path.get(path.size() - 1);
        String kind = end.equals(move.cell()) ? "reflected" : "emerged";
        return atoms.contains(end) ? new Answer("absorbed", move.cell()) : new Answer(kind, end);
    }

    /** The places where a ray begins, turns and ends. It ends at a port, or at the atom that absorbs it. */
    static List<Cell> path(Piece atoms, Cell port) {
        List<Cell> hidden = new ArrayList<>();
        atoms.cells().forEach(atom -> hidden.add(SPOTS.get(BOX.grid().indexOf(atom))));
        Cell at = SPOTS.get(BOX.grid().indexOf(port));
        Cell way = INWARDS.get(BOX.grid().indexOf(port) / 8 - 8);
        List<Cell> path = new ArrayList<>(List.of(port));
        do {
            Cell ahead = at.shifted(way.column(), way.row());
            boolean onLeft = hidden.contains(ahead.shifted(way.row(), -way.column()));
            boolean onRight = hidden.contains(ahead.shifted(-way.row(), way.column()));
            if (hidden.contains(ahead) || !(onLeft || onRight)) {
                at = ahead;
            } else {
                path.add(CELLS.get(SPOTS.indexOf(at)));
                // With atoms on both sides it turns twice, since one of them is then again diagonally ahead.
                way = onLeft ? new Cell(-way.row(), way.column()) : new Cell(way.row(), -way.column());
            }
        } while (at.column() % 9 != 0 && at.row() % 9 != 0 && !hidden.contains(at));
        return Immutables.plus(path, CELLS.get(SPOTS.indexOf(at)));
    }

    @Override
    protected boolean finds(Probe<Answer> probe) {
        return probe.answer().kind().equals("found");
    }

    @Override
    protected boolean isRace() {
        return false;
    }

    @Override
    protected int cost(Probe<Answer> probe) {
        return COSTS.getOrDefault(probe.answer().kind(), 1);
    }

    @Override
    protected List<Event> report(Probe<Answer> probe, Seeker<Answer> seeker) {
        int port = CELLS.indexOf(probe.answer().exit()) - 63;
        Event event = event(probe.answer().kind(), seeker, port);
        return List.of(probe.answer().kind().equals("emerged") ? event.with("port", port) : event);
    }

    @Override
    protected List<GridMark> marks(Seeker<Answer> seeker, Optional<Piece> atoms) {
        List<GridMark> marks = new ArrayList<>();
        char letter = 'a';
        for (Probe<Answer> probe : seeker.probes()) {
            String kind = probe.answer().kind();
            Piece ends = Piece.of(probe.cell(), probe.answer().exit());
            if (atoms.isPresent() && probe.move().verb().equals("ray")) {
                Figure way = Figure.Path.through(path(atoms.get(), probe.cell()), Figure.Path.Pen.EXACT, "");
                marks.add(new GridMark(ends, way, Ink.HINT, say("mark.path")));
            }
            Figure sign = SIGNS.containsKey(kind) ? SIGNS.get(kind) : new Figure.Writing("" + letter++);
            marks.add(new GridMark(ends, sign, finds(probe) ? Ink.HIT : Ink.of(probe.by()), say("mark." + kind)));
        }
        return marks;
    }
}
