package org.arkush.core.tournament;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/** Pairs off the places of a list. */
final class Matching {
    /** Two places, the earlier one first. */
    record Pair(int high, int low) {}

    private Matching() {}

    /** The pairs that cost least in all, in order. There must be an even number of places. */
    static List<Pair> cheapest(int places, ToDoubleBiFunction<Integer, Integer> cost) {
        Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        IntStream.range(0, places).forEach(graph::addVertex);
        for (int high = 0; high < places; high++) {
            for (int low = high + 1; low < places; low++) {
                graph.setEdgeWeight(graph.addEdge(high, low), cost.applyAsDouble(high, low));
            }
        }
        return new KolmogorovWeightedPerfectMatching<>(graph)
                .getMatching().getEdges().stream()
                        .map(edge -> new Pair(graph.getEdgeSource(edge), graph.getEdgeTarget(edge)))
                        .sorted(comparingInt(Pair::high))
                        .toList();
    }
}
