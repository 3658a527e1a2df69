package org.arkush.seabattle.internal.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Spreads each ship that must be somewhere over the berths that it could have. */
final class Odds {
    private record Weighted(Waters.Berth berth, double weight) {}

    private final Knowledge known;
    private final List<Weighted> berths = new ArrayList<>();
    private final double[] odds;

    Odds(
            Knowledge known,
            int length,
            Map<Integer, List<Waters.Berth>> bySize,
            List<Integer> sizesLeft,
            double crowding) {
        this.known = known;
        this.odds = new double[length];
        bySize.forEach((size, ways) -> {
            double[] weights = ways.stream()
                    .mapToDouble(berth -> StrictMath.exp(-crowding * openCellsTakenBy(berth)))
                    .toArray();
            double share = Collections.frequency(sizesLeft, size)
                    / Arrays.stream(weights).sum();
            for (int way = 0; way < weights.length; way++) {
                berths.add(new Weighted(ways.get(way), weights[way] * share));
            }
        });
    }

    double[] byCell() {
        BitSet wounds = new BitSet();
        known.all(Knowledge.Fact.SHIP).forEach(wounds::set);
        if (wounds.isEmpty()) {
            berths.forEach(each -> add(each.berth(), each.weight()));
            known.riddles().stream()
                    .filter(riddle -> riddle.least() > 0)
                    .forEach(riddle -> spreadOver(riddle.cells(), riddle.least()));
        } else {
            spreadOver(wounds, wounds.cardinality());
        }
        return odds;
    }

    /** Shares one ship among the berths that reach into these cells, favouring those that explain more of them. */
    private void spreadOver(BitSet cells, int shipCells) {
        List<Weighted> reaching = new ArrayList<>();
        for (Weighted each : berths) {
            int explained = Math.min(
                    shipCells,
                    Knowledge.overlap(cells, each.berth().origin(), each.berth().hull().cells));
            if (explained > 0) {
                reaching.add(new Weighted(each.berth(), each.weight() * StrictMath.pow(20, explained)));
            }
        }
        double total = reaching.stream().mapToDouble(Weighted::weight).sum();
        reaching.forEach(each -> add(each.berth(), each.weight() / total));
    }

    private void add(Waters.Berth berth, double chance) {
        for (int offset : berth.hull().cells) {
            odds[berth.origin() + offset] += chance;
        }
    }

    private long openCellsTakenBy(Waters.Berth berth) {
        return IntStream.concat(berth.cells(), berth.margin())
                .filter(index -> known.is(index, Knowledge.Fact.OPEN))
                .count();
    }
}
