package org.arkush.seabattle.internal.fleet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.arkush.api.Refusal;
import org.arkush.api.Terms;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.grid.Piece;
import org.arkush.api.grid.Touching;
import org.arkush.seabattle.SeaBattle;

/**
 * Matches each typed piece to a design of the fleet, by backtracking. It takes a search because two designs may have
 * the same shape while only one may touch other ships.
 */
final class ShipMatcher {
    private static final int MAX_STEPS = 5_000;

    /** A design that a piece could be. */
    private record Candidate(Design design, MarkedPiece ship) {}

    /** Two pieces and the rule of touching between them. It is the key of a cache. */
    private record PiecePair(Piece one, Piece other, Touching touching) {
        boolean isAllowed() {
            return touching.allows(one, other);
        }
    }

    private final Fleet fleet;
    private final Terms terms;

    /** The candidates for each piece, in the order given. */
    private final List<List<Candidate>> candidates;

    /** The order of the search: pieces with the fewest candidates first. */
    private final List<Integer> order;

    private final Map<Integer, Candidate> chosen = new TreeMap<>();
    private final Map<PiecePair, Boolean> allowedPairs = new HashMap<>();
    private final List<Design> unclaimed;
    private int stepsLeft;

    ShipMatcher(List<MarkedPiece> given, Fleet fleet, Terms terms) {
        this.fleet = fleet;
        this.terms = terms;
        this.unclaimed = new ArrayList<>(fleet.ships());
        this.candidates = given.stream().map(this::candidatesFor).toList();
        this.order = IntStream.range(0, given.size())
                .boxed()
                .sorted(Comparator.comparingInt(piece -> candidates.get(piece).size()))
                .toList();
    }

    /**
     * If no match keeps the ships far enough apart, it returns one that does not, so that the caller can name the
     * fault.
     */
    List<MarkedPiece> identify() {
        boolean leavesChoice = candidates.stream().anyMatch(matches -> matches.size() > 1);
        if ((leavesChoice && search(this::keepsItsDistance)) || search(candidate -> true)) {
            return chosen.values().stream().map(Candidate::ship).toList();
        }
        throw new Refusal("sea-battle.wrong-kinds", fleet.inWords());
    }

    private boolean search(Predicate<Candidate> allowed) {
        stepsLeft = MAX_STEPS;
        return backtrack(allowed);
    }

    private boolean backtrack(Predicate<Candidate> allowed) {
        if (chosen.size() == order.size()) {
            return true;
        }
        int piece = order.get(chosen.size());
        for (Candidate candidate : candidates.get(piece)) {
            if (stepsLeft-- > 0 && unclaimed.contains(candidate.design()) && allowed.test(candidate)) {
                unclaimed.remove(candidate.design());
                chosen.put(piece, candidate);
                if (backtrack(allowed)) {
                    return true;
                }
                chosen.remove(piece);
                unclaimed.add(candidate.design());
            }
        }
        return false;
    }

    private boolean keepsItsDistance(Candidate candidate) {
        return chosen.values().stream()
                .map(other -> new PiecePair(
                        candidate.ship().place(),
                        other.ship().place(),
                        candidate.design().spacing().towards(other.design().spacing())))
                .allMatch(pair -> allowedPairs.computeIfAbsent(pair, PiecePair::isAllowed));
    }

    private List<Candidate> candidatesFor(MarkedPiece piece) {
        List<Candidate> matches = fleet.designs().stream()
                .flatMap(design -> design.recognise(piece, terms).map(ship -> new Candidate(design, ship)).stream())
                .toList();
        if (matches.isEmpty()) {
            throw unlikeAnyShip(piece);
        }
        return matches;
    }

    private Refusal unlikeAnyShip(MarkedPiece piece) {
        Grid grid = SeaBattle.grid(terms);
        if (!piece.kind().isEmpty() && fleet.ofKind(piece.kind()).isEmpty()) {
            return new Refusal("sea-battle.unknown-kind", piece.kind());
        }
        MarkedPiece unmarked = new MarkedPiece(piece.kind(), piece.place(), List.of());
        return fleet.designs().stream()
                        .anyMatch(design -> design.recognise(unmarked, terms).isPresent())
                ? new Refusal(
                        "sea-battle.wrong-head",
                        grid.name(piece.place()),
                        piece.marks().stream().map(grid::name).toList())
                : FleetRules.misshapen(piece.place(), grid);
    }
}
