package org.arkush.core.tournament;

import static java.util.Comparator.reverseOrder;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/** Orders a club's members by its format's criteria. Every number is a multiple of a quarter, and so is exact. */
public final class Table {
    private final Club club;
    private final ListMultimap<Integer, Board> finished = ArrayListMultimap.create();
    private final Map<Integer, Double> points = new HashMap<>();
    private final Map<Integer, Integer> roundsReached;
    private final ListMultimap<Integer, Double> values = ArrayListMultimap.create();

    /**
     * One line of the table.
     *
     * @param place counted from 1, and shared by those whom no criterion parts
     * @param values one for each of the format's criteria
     */
    public record Row(int place, Member member, double points, List<Double> values) {}

    private Table(Club club) {
        this.club = club;
        this.roundsReached = club.plan().format() == Format.KNOCKOUT ? new Knockout(club).roundsReached() : Map.of();
        club.meeting()
                .boards()
                .filter(board -> !board.isPlaying())
                .forEach(board -> board.members().forEach(member -> finished.put(member, board)));
        for (Member member : club.roster().members()) {
            points.put(member.id(), sum(member.id(), board -> earned(member.id(), board)));
        }
    }

    public static List<Row> of(Club club) {
        return new Table(club).rows();
    }

    private List<Row> rows() {
        List<List<Member>> groups = List.of(club.roster().members());
        for (Criterion criterion : club.plan().format().criteria()) {
            groups = groups.stream()
                    .flatMap(level -> parted(level, criterion).stream())
                    .toList();
        }
        List<Row> rows = new ArrayList<>();
        for (List<Member> level : groups) {
            int place = rows.size() + 1;
            level.forEach(member -> rows.add(new Row(place, member, pointsOf(member.id()), values.get(member.id()))));
        }
        return List.copyOf(rows);
    }

    private List<List<Member>> parted(List<Member> level, Criterion criterion) {
        List<Integer> ids = level.stream().map(Member::id).toList();
        Map<Double, List<Member>> byValue = new TreeMap<>(reverseOrder());
        for (Member member : level) {
            double value = value(criterion, member.id(), ids);
            values.put(member.id(), value);
            byValue.computeIfAbsent(value, any -> new ArrayList<>()).add(member);
        }
        return List.copyOf(byValue.values());
    }

    private double value(Criterion criterion, int id, List<Integer> level) {
        return switch (criterion) {
            case POINTS -> pointsOf(id);
            case BUCHHOLZ -> sum(id, board -> pointsOfOpponent(id, board));
            case SONNEBORN_BERGER -> sum(id, board -> earned(id, board) * pointsOfOpponent(id, board));
            case DIRECT_ENCOUNTER ->
                haveAllMet(level) ? sum(id, board -> level.containsAll(board.members()) ? board.scoreOf(id) : 0) : 0;
            case WINS -> sum(id, board -> board.isWonBy(id) ? 1 : 0);
            case ROUND_REACHED -> roundsReached.getOrDefault(id, 0);
        };
    }

    private double earned(int member, Board board) {
        return board.isBye() ? club.plan().format().pointsForABye() : board.scoreOf(member);
    }

    /** A bye and the computer count as an opponent with the member's own points, and a void match as none. */
    private double pointsOfOpponent(int member, Board board) {
        if (board.result() == Result.VOID) {
            return 0;
        }
        return pointsOf(board.isBetweenMembers() ? board.opponentOf(member) : member);
    }

    private boolean haveAllMet(List<Integer> level) {
        return level.stream()
                .allMatch(member -> finished.get(member).stream()
                                .filter(board -> board.isBetweenMembers() && level.containsAll(board.members()))
                                .map(board -> board.opponentOf(member))
                                .distinct()
                                .count()
                        == level.size() - 1);
    }

    private double sum(int member, ToDoubleFunction<Board> each) {
        return finished.get(member).stream().mapToDouble(each).sum();
    }

    private double pointsOf(int member) {
        return points.getOrDefault(member, 0.0);
    }
}
