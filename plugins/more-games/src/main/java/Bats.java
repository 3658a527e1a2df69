// en: name = Bats
// en: about = Draw a secret maze for your opponent, and fly blind through theirs.
// en: rules.hiding = Each player draws a secret maze for the other, with {0} cells of wall and none in row 1. A wall
// en: has at most six cells, joined side to side, with no fork and no 2×2 block. Walls do not touch, even at a
// en: corner.
// en: rules.play = Start your bat in row 1. Then take turns to fly it straight, in any of eight directions and as
// en: far as you dare. If a wall is in the way, the bat stays where it was.
// en: rules.outcome = The first bat to reach row 10 wins. Both get the same number of turns, so a draw is possible.
// en: option.walls = Cells of wall
// en: verb.maze = maze B2 B3 … — draw your maze; “maze random” draws one for you
// en: verb.start = start H — put your bat into a column of row 1
// en: verb.fly = fly D5 — fly straight to a cell
// en: maze = Maze is ready
// en: maze.how = Choose {0} cells of wall, or take a random maze and change it.
// en: start = Start
// en: start.how = Choose a cell of row 1 for your bat.
// en: fly = Fly
// en: fly.how = Choose a cell to fly to.
// en: hint.maze = A wall has up to six cells and no fork. Walls do not touch, even at a corner.
// en: hint.fly = Fly down to row 10. A long flight gains more, but is more likely to meet a wall.
// en: guide.1.hidden = Draw a maze for your opponent, and keep it secret.
// en: guide.2.flew = Your bat starts in the top row of your opponent’s maze. Fly it straight, as far as you dare.
// en: guide.3.wall = If a wall is anywhere on the way, the bat stays where it was. Try another way, or a shorter
// en: flight.
// en: guide.4.end = The first bat to reach the bottom row wins.
// en: has-hidden = {0} has drawn a maze.
// en: event.start = {0} starts at {1}.
// en: event.flew = {0} flies to {1}.
// en: event.wall = {0} tries {1}, and meets a wall.
// en: field = {0}’s flight
// en: own-field = Your maze
// en: left = Moves: {1}.
// en: too-long = The wall at {0} has more than six cells.
// en: touching = Two walls touch at a corner, near {0}.
// en: forked = The wall at {0} forks, or has a 2×2 block.
// en: start.refused = A bat starts once, in row 1, as in “start H”.
// en: fly.refused = Once it has started, a bat flies to another cell of its row, its column or one of its diagonals.
// en: mark.wall = wall
// en: mark.bat = bat
// en: mark.way = the way flown
// en: mark.tried = a flight that failed
// en: mark.hit = a wall that was met
// en: mark.blocked = a wall is on the way here
// uk: name = Кажани
// uk: about = Намалюйте суперникові таємний лабіринт, а самі наосліп пролетіть крізь його.
// uk: rules.hiding = Кожен потай малює суперникові лабіринт. Клітинок стіни в ньому {0}, і жодної в рядку 1. Стіна
// uk: має щонайбільше шість клітинок, з’єднаних боками, без розгалужень і квадратів 2×2. Стіни не торкаються навіть
// uk: кутами.
// uk: rules.play = Посадіть кажана в рядок 1. Далі по черзі летіть прямо, у будь-якому з восьми напрямків і так
// uk: далеко, як наважитеся. Якщо на шляху стіна, кажан лишається на місці.
// uk: rules.outcome = Перемагає кажан, що першим дістанеться рядка 10. Ходів в обох порівну, тож буває нічия.
// uk: option.walls = Клітинок стіни
// uk: verb.maze = maze B2 B3 … — намалювати лабіринт; «maze random» намалює його за вас
// uk: verb.start = start H — посадити кажана в стовпчик рядка 1
// uk: verb.fly = fly D5 — полетіти прямо до клітинки
// uk: maze = Лабіринт готовий
// uk: maze.how = Виберіть {0, plural, one {# клітинку} few {# клітинки} many {# клітинок} other {# клітинки}} стіни
// uk: або візьміть випадковий лабіринт і змініть його.
// uk: start = Почати
// uk: start.how = Виберіть для кажана клітинку в рядку 1.
// uk: fly = Летіти
// uk: fly.how = Виберіть клітинку, до якої летіти.
// uk: hint.maze = Стіна має до шести клітинок і не розгалужується. Стіни не торкаються навіть кутами.
// uk: hint.fly = Летіть униз, до рядка 10. Довгий політ дає більше, але частіше впирається в стіну.
// uk: guide.1.hidden = Намалюйте суперникові лабіринт і нікому не показуйте.
// uk: guide.2.flew = Ваш кажан починає у верхньому рядку чужого лабіринту. Летіть прямо, скільки наважитеся.
// uk: guide.3.wall = Якщо десь на шляху стіна, кажан лишається на місці. Спробуйте інший напрямок або коротший
// uk: політ.
// uk: guide.4.end = Перемагає кажан, що першим дістанеться нижнього рядка.
// uk: has-hidden = {0} малює лабіринт.
// uk: event.start = {0} починає з {1}.
// uk: event.flew = {0} летить до {1}.
// uk: event.wall = {0} пробує долетіти до {1}, але на шляху стіна.
// uk: field = Політ: {0}
// uk: own-field = Ваш лабіринт
// uk: left = Ходів: {1}.
// uk: too-long = Стіна біля {0} має понад шість клітинок.
// uk: touching = Біля {0} дві стіни торкаються кутами.
// uk: forked = Стіна біля {0} розгалужується або має квадрат 2×2.
// uk: start.refused = Кажан починає один раз, у рядку 1, наприклад: «start H».
// uk: fly.refused = Кажан, що вже почав, летить до іншої клітинки свого рядка, стовпчика або діагоналі.
// uk: mark.wall = стіна
// uk: mark.bat = кажан
// uk: mark.way = пройдений шлях
// uk: mark.tried = невдалий політ
// uk: mark.hit = знайдена стіна
// uk: mark.blocked = на шляху сюди є стіна
import java.util.*;
import java.util.function.*;
import org.arkush.api.*;
import org.arkush.api.grid.*;
import org.arkush.api.open.*;
import org.arkush.api.options.*;
import org.arkush.api.scene.*;
import org.arkush.api.secret.*;

/** The secret is the cells of wall, and an answer is the cell where the bat is after its move. */
public class Bats extends HiddenCellsGame<Cell> {
    static final Option<Integer> WALLS = Option.range("walls", 10, 30).orElse(30);
    static final Paper MAZE = Paper.cells(10, 10);
    static final Grid GRID = MAZE.grid();
    static final String BAT = "M.3 2Q2 4.4 4 4.3V2.2L5 3.3L6 2.2V4.3Q8 4.4 9.7 2L9.3 7Q6.5 4.8 5 8.5Q3.5 4.8 .7 7Z";

    @Override
    public GameInfo info() {
        return GameInfo.of("bats", List.of("fly", "start", "maze"), WALLS)
                .withCategory(GameCategory.SEEKING)
                .withAge(8)
                .withMinutes(10);
    }

    @Override
    protected Paper paper(Terms terms) {
        return MAZE;
    }

    @Override
    protected HiddenCells secret(Seat owner, Terms terms) {
        return HiddenCells.of("maze", GRID, terms.get(WALLS))
                .among(GRID.cells().subList(10, 100))
                .obeying(this::brokenRule)
                .drawnAs(new Figure.Outline("#", true), say("mark.wall"));
    }

    /** Takes the maze apart into groups of cells that touch at all. Each must be one wall. */
    Optional<Text> brokenRule(Piece maze) {
        Set<Cell> rest = new HashSet<>(maze.cells());
        for (Cell first : maze.cells()) {
            if (!rest.remove(first)) {
                continue;
            }
            List<Cell> group = new ArrayList<>(List.of(first));
            for (int next = 0; next < group.size(); next++) {
                group.addAll(Immutables.only(group.get(next).around(), rest::remove));
            }
            List<Integer> sides = new ArrayList<>();
            for (Cell cell : group) {
                sides.add(Immutables.only(cell.beside(), group::contains).size());
            }
            if (group.size() > 1 && !new Piece(group).isJoined()) {
                return Optional.of(say("touching", GRID.name(first)));
            } else if (group.size() > 6 || Collections.max(sides) > 2 || Collections.min(sides) == 2) {
                return Optional.of(say(group.size() > 6 ? "too-long" : "forked", GRID.name(first)));
            }
        }
        return Optional.empty();
    }

    static Optional<Cell> place(Seeker<Cell> bat) {
        return bat.last().map(Probe::answer);
    }

    @Override
    protected List<ListedMove> moves(Seeker<Cell> bat) {
        return place(bat)
                .map(from -> ListedMove.atEach("fly", Immutables.only(GRID.cells(), to -> isStraight(from, to))))
                .orElse(MAZE.everywhere("start").subList(0, 10));
    }

    static boolean isStraight(Cell from, Cell to) {
        int across = Math.abs(to.column() - from.column());
        int down = Math.abs(to.row() - from.row());
        return across + down > 0 && (across == 0 || down == 0 || across == down);
    }

    @Override
    protected Cell answer(Piece maze, ListedMove move, Seeker<Cell> bat) {
        Cell from = place(bat).orElse(move.cell());
        return Collections.disjoint(maze.cells(), from.lineTo(move.cell())) ? move.cell() : from;
    }

    @Override
    protected int toFind(Seat owner, Terms terms) {
        return 1;
    }

    @Override
    protected boolean finds(Probe<Cell> probe) {
        return probe.answer().row() == 9;
    }

    /** A flight is the better, the shorter the way round the walls to row 10 is after it. */
    @Override
    protected ToDoubleFunction<Probe<Cell>> promise(Piece maze, Seeker<Cell> bat) {
        Map<Cell, Integer> steps = new HashMap<>();
        maze.cells().forEach(wall -> steps.put(wall, 20));
        List<Cell> front = GRID.cells().subList(90, 100);
        for (int count = 0; !front.isEmpty(); count++) {
            int far = count;
            List<Cell> reached = Immutables.only(front, cell -> steps.putIfAbsent(cell, far) == null);
            front = reached.stream().flatMap(cell -> GRID.around(cell).stream()).toList();
        }
        return probe -> -8 * steps.getOrDefault(probe.answer(), 20);
    }

    @Override
    protected List<Event> report(Probe<Cell> probe, Seeker<Cell> bat) {
        String flight = probe.answer().equals(probe.cell()) ? "flew" : "wall";
        return List.of(event(bat.probes().size() == 1 ? "start" : flight, bat));
    }

    @Override
    protected List<GridMark> marks(Seeker<Cell> bat, Optional<Piece> maze) {
        List<GridMark> marks = new ArrayList<>();
        Ink ink = Ink.of(bat.seat());
        for (int index = 1; index < bat.probes().size(); index++) {
            Probe<Cell> flight = bat.probes().get(index);
            List<Cell> way = bat.probes().get(index - 1).answer().lineTo(flight.cell());
            boolean flew = flight.answer().equals(flight.cell());
            Figure line = Figure.Path.through(way, flew ? Figure.Path.Pen.BOLD : Figure.Path.Pen.EXACT, "•");
            marks.add(GridMark.on(flight.cell(), line, flew ? ink : Ink.HINT, say(flew ? "mark.way" : "mark.tried")));
            if (!flew) {
                Figure stop = way.size() > 2 ? new Figure.Writing("?") : Figure.CROSS;
                marks.add(GridMark.on(flight.cell(), stop, Ink.HIT, say(way.size() > 2 ? "mark.blocked" : "mark.hit")));
            }
        }
        place(bat).ifPresent(at -> marks.add(GridMark.on(at, new Figure.Doodle("V", BAT, true), ink, say("mark.bat"))));
        return marks;
    }
}
