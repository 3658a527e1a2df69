package sprouts;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * All that matters of a sheet for the rest of the match, with no geometry. Each boundary of each region is a word, with
 * a letter for each live spot that one passes while walking round it.
 */
final class Position {
    /**
     * A move, by indexes into this position.
     *
     * @param enclosed for a line that comes back to its own boundary and so cuts the region in two: a bit for each other
     *     boundary that ends up beside the stretch from {@code from} to {@code to}
     */
    record Link(int region, int fromBoundary, int from, int toBoundary, int to, int enclosed) {
        boolean cuts() {
            return fromBoundary == toBoundary;
        }

        boolean isEmptyLoop() {
            return cuts() && from == to && enclosed == 0;
        }

        boolean encloses(int boundary) {
            return (enclosed >> boundary & 1) == 1;
        }
    }

    private static final char FIRST_LETTER = 'A';

    private final List<List<String>> regions;
    private final int[] lives;

    Position(List<List<String>> regions, int[] lives) {
        this.regions = regions;
        this.lives = lives;
    }

    static char letterOf(int spot) {
        return (char) (FIRST_LETTER + spot);
    }

    /** Returns the pairs of spots that a line can join, the lower first. */
    List<List<Integer>> pairs() {
        return regions.stream()
                .flatMap(region -> spotsIn(region)
                        .boxed()
                        .flatMap(one -> spotsIn(region)
                                .filter(other -> one < other || (one == other && lives[one] > 1))
                                .mapToObj(other -> List.of(one, other))))
                .distinct()
                .toList();
    }

    /** Returns how many line ends can still be drawn. The match has fewer moves left than this. */
    int livesLeft() {
        return livesIn(regions.stream().flatMap(List::stream).toList());
    }

    List<Link> links() {
        List<Link> links = new ArrayList<>();
        for (int index = 0; index < regions.size(); index++) {
            List<String> region = regions.get(index);
            for (int one = 0; one < region.size(); one++) {
                for (int other = one; other < region.size(); other++) {
                    addLinks(index, one, other, links);
                }
            }
        }
        return links;
    }

    private void addLinks(int region, int one, int other, List<Link> links) {
        List<String> boundaries = regions.get(region);
        int ways = one == other ? 1 << boundaries.size() : 1;
        for (int from = 0; from < boundaries.get(one).length(); from++) {
            for (int to = one == other ? from : 0; to < boundaries.get(other).length(); to++) {
                char start = boundaries.get(one).charAt(from);
                boolean hasRoom = start != boundaries.get(other).charAt(to) || lives[start - FIRST_LETTER] > 1;
                for (int enclosed = 0; hasRoom && enclosed < ways; enclosed++) {
                    Link link = new Link(region, one, from, other, to, enclosed);
                    if (!link.encloses(one)) {
                        links.add(link);
                    }
                }
            }
        }
    }

    Position after(Link link) {
        List<String> region = regions.get(link.region());
        String one = region.get(link.fromBoundary());
        String other = region.get(link.toBoundary());
        char sprout = letterOf(lives.length);
        int[] left = Arrays.copyOf(lives, lives.length + 1);
        left[lives.length] = 1;
        left[one.charAt(link.from()) - FIRST_LETTER]--;
        left[other.charAt(link.to()) - FIRST_LETTER]--;

        List<String> inside = new ArrayList<>();
        List<String> outside = new ArrayList<>();
        for (int index = 0; index < region.size(); index++) {
            if (index != link.fromBoundary() && index != link.toBoundary()) {
                (link.encloses(index) ? inside : outside).add(region.get(index));
            }
        }
        if (link.cuts()) {
            inside.add(one.substring(link.from(), link.to() + 1) + sprout);
            outside.add(one.substring(link.to()) + one.substring(0, link.from() + 1) + sprout);
        } else {
            outside.add(roundFrom(one, link.from()) + sprout + roundFrom(other, link.to()) + sprout);
        }
        List<List<String>> all = new ArrayList<>(regions);
        all.set(link.region(), outside);
        all.add(inside);
        return new Position(all, left).tidied();
    }

    /** Returns this position without its dead spots, and without the regions that have no move. */
    Position tidied() {
        List<List<String>> alive = new ArrayList<>();
        for (List<String> region : regions) {
            List<String> boundaries = new ArrayList<>(region);
            boundaries.replaceAll(this::tidied);
            boundaries.removeIf(String::isEmpty);
            if (livesIn(boundaries) > 1) {
                alive.add(boundaries);
            }
        }
        return new Position(alive, lives);
    }

    /** Returns a text that is shared only with positions that play alike, and with most of those. */
    String key() {
        String letters = regions.stream().flatMap(List::stream).collect(joining());
        String sorted = regions.stream()
                .map(region -> region.stream()
                        .map(boundary -> leastTurnOf(anonymous(boundary, letters)))
                        .sorted(comparing(Position::shapeOf))
                        .collect(joining(".")))
                .sorted(comparing(Position::shapeOf))
                .collect(joining("/"));
        StringBuilder met = new StringBuilder();
        return mapped(sorted, sign -> {
            if (sign < FIRST_LETTER) {
                return sign;
            } else if (met.indexOf(String.valueOf((char) sign)) < 0) {
                met.append((char) sign);
            }
            return letterOf(met.indexOf(String.valueOf((char) sign)));
        });
    }

    /** A spot that is passed only once needs no name, so its lives are written instead. */
    private String anonymous(String boundary, String letters) {
        return mapped(
                boundary,
                spot -> letters.indexOf(spot) == letters.lastIndexOf(spot) ? '0' + lives[spot - FIRST_LETTER] : spot);
    }

    private static String leastTurnOf(String boundary) {
        return IntStream.range(0, boundary.length())
                .mapToObj(start -> boundary.substring(start) + boundary.substring(0, start))
                .min(comparing(Position::shapeOf))
                .orElseThrow();
    }

    private static String shapeOf(String text) {
        return mapped(text, sign -> Math.min(sign, FIRST_LETTER));
    }

    private static String mapped(String text, IntUnaryOperator change) {
        char[] signs = text.toCharArray();
        for (int index = 0; index < signs.length; index++) {
            signs[index] = (char) change.applyAsInt(signs[index]);
        }
        return new String(signs);
    }

    /** Two corners of one spot with nothing live between them are as good as one. */
    private String tidied(String boundary) {
        StringBuilder kept = new StringBuilder();
        for (int index = 0; index < boundary.length(); index++) {
            char spot = boundary.charAt(index);
            if (lives[spot - FIRST_LETTER] > 0 && (kept.isEmpty() || kept.charAt(kept.length() - 1) != spot)) {
                kept.append(spot);
            }
        }
        boolean endsAsItBegins = kept.length() > 1 && kept.charAt(0) == kept.charAt(kept.length() - 1);
        return kept.substring(endsAsItBegins ? 1 : 0);
    }

    private static String roundFrom(String boundary, int start) {
        return boundary.substring(start) + boundary.substring(0, start + 1);
    }

    private int livesIn(List<String> boundaries) {
        return spotsIn(boundaries).map(spot -> lives[spot]).sum();
    }

    private static IntStream spotsIn(List<String> boundaries) {
        return String.join("", boundaries).chars().distinct().map(letter -> letter - FIRST_LETTER);
    }
}
