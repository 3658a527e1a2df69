package sprouts;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.arkush.api.Immutables;
import sprouts.Mesh.Side;
import sprouts.Position.Link;

/**
 * The parts into which the lines cut the sheet. A region has one or more boundaries, each of which is the corners that
 * one passes while walking round some connected ink. A corner is the angle between two lines that meet at a point, and
 * is named by the inked side that ends it. Only boundaries with a live spot are listed.
 */
record Regions(Sheet sheet, Mesh mesh, List<List<List<Side>>> all) {
    static Regions of(Sheet sheet) {
        Mesh mesh = new Mesh(sheet);
        Map<Integer, List<List<Side>>> byNumber = new LinkedHashMap<>();
        Set<Side> passed = new LinkedHashSet<>();
        IntStream.range(0, sheet.spots().size())
                .filter(spot -> sheet.lives(spot) > 0)
                .mapToObj(spot -> mesh.sidesFrom(sheet.spots().get(spot)))
                .flatMap(List::stream)
                .forEach(side -> {
                    List<Side> boundary = new ArrayList<>();
                    for (Side corner = cornerOf(side, mesh); passed.add(corner); corner = after(corner, mesh)) {
                        boundary.add(corner);
                    }
                    if (!boundary.isEmpty()) {
                        byNumber.computeIfAbsent(side.region, any -> new ArrayList<>())
                                .add(boundary);
                    }
                });
        return new Regions(sheet, mesh, List.copyOf(byNumber.values()));
    }

    /** Returns the corner that a side leaves from. A point with no line has one corner, named by its first side. */
    static Side cornerOf(Side side, Mesh mesh) {
        Side corner = side;
        while (!corner.inked) {
            corner = corner.turn;
            if (corner.equals(side)) {
                return mesh.sidesFrom(side.from).get(0);
            }
        }
        return corner;
    }

    private static Side after(Side corner, Mesh mesh) {
        return corner.inked ? cornerOf(corner.next(), mesh) : corner;
    }

    /** Returns the sides that leave from a corner. Their triangles fill it. */
    List<Side> sidesIn(Side corner) {
        return Immutables.only(
                mesh.sidesFrom(corner.from), side -> cornerOf(side, mesh).equals(corner));
    }

    Side start(Link link) {
        return liveCorners(all.get(link.region()).get(link.fromBoundary())).get(link.from());
    }

    Side end(Link link) {
        return liveCorners(all.get(link.region()).get(link.toBoundary())).get(link.to());
    }

    private List<Side> liveCorners(List<Side> boundary) {
        return Immutables.only(boundary, corner -> spotAt(corner) >= 0 && sheet.lives(spotAt(corner)) > 0);
    }

    /** Returns the spot at a corner, or -1. */
    int spotAt(Side corner) {
        return sheet.spots().indexOf(corner.from);
    }

    Position position() {
        return new Position(
                all.stream()
                        .map(region -> region.stream().map(this::spotsOn).toList())
                        .toList(),
                IntStream.range(0, sheet.spots().size()).map(sheet::lives).toArray());
    }

    private String spotsOn(List<Side> boundary) {
        StringBuilder spots = new StringBuilder();
        liveCorners(boundary).forEach(corner -> spots.append(Position.letterOf(spotAt(corner))));
        return spots.toString();
    }
}
