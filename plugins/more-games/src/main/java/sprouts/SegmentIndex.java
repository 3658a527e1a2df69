package sprouts;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Segments by the squares of the sheet that they may pass through, so that a search need look only nearby. */
final class SegmentIndex {
    private static final int SQUARE = 10;
    private static final int ACROSS = (int) Sheet.BOX.width() / SQUARE + 1;

    private final List<List<Segment>> squares = Stream.<List<Segment>>generate(ArrayList::new)
            .limit((long) ACROSS * ACROSS)
            .toList();
    private int size;

    int size() {
        return size;
    }

    void add(Segment segment) {
        squaresRound(segment).forEach(square -> square.add(segment));
        size++;
    }

    boolean anyTouches(Segment segment, double gap) {
        for (List<Segment> square : squaresRound(segment)) {
            for (Segment other : square) {
                if (segment.touches(other, gap)) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<List<Segment>> squaresRound(Segment segment) {
        int left = (int) Math.min(segment.from().x(), segment.to().x()) / SQUARE;
        int right = (int) Math.max(segment.from().x(), segment.to().x()) / SQUARE;
        int top = (int) Math.min(segment.from().y(), segment.to().y()) / SQUARE;
        int bottom = (int) Math.max(segment.from().y(), segment.to().y()) / SQUARE;
        List<List<Segment>> round = new ArrayList<>();
        for (int row = top; row <= bottom; row++) {
            round.addAll(squares.subList(row * ACROSS + left, row * ACROSS + right + 1));
        }
        return round;
    }
}
