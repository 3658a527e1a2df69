package org.arkush.seabattle.internal.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.arkush.api.Terms;
import org.arkush.api.grid.Touching;
import org.arkush.api.rules.Term;
import org.arkush.seabattle.internal.fleet.Design;
import org.arkush.seabattle.internal.fleet.Fleet;
import org.arkush.seabattle.internal.fleet.Spacing;

/** The ships of one design, and the placements that are not yet ruled out for them. */
final class ShipGroup {
    private record Form(Hull hull, CellSet origins) {}

    /** A cache key: a design, and how closely other ships may come to it. */
    private record HullsKey(Design design, Touching closest) {
        /** The hulls of that design, with their origins on an empty sea. */
        static final Term<HullsKey, List<Hull>> HULLS = Term.<HullsKey, List<Hull>>of(
                        "sea-battle.build",
                        (build, terms) -> PaddedGrid.of(terms).hulls(build.design, build.closest, terms))
                .shared();
    }

    private final int ships;
    private final Spacing spacing;
    private final boolean everyShapeIsListed;
    private final List<Form> forms = new ArrayList<>();

    /** Starts with every placement on an empty sea. */
    ShipGroup(Design design, Fleet fleet, Terms terms) {
        this.ships = fleet.count(design);
        this.spacing = design.spacing();
        this.everyShapeIsListed = design.everyFormIsListed(terms);
        terms.ask(HullsKey.HULLS, new HullsKey(design, fleet.closestTo(spacing)))
                .forEach(hull -> forms.add(new Form(hull, hull.origins.copy())));
    }

    static List<ShipGroup> of(Fleet fleet, Terms terms) {
        return fleet.designs().stream()
                .map(design -> new ShipGroup(design, fleet, terms))
                .toList();
    }

    int ships() {
        return ships;
    }

    boolean hasVitalCells() {
        return forms.stream().anyMatch(form -> form.hull().vital.length > 0);
    }

    boolean everyShapeIsListed() {
        return everyShapeIsListed;
    }

    /** The remaining placements, hull by hull, in reading order. */
    List<Placement> placements() {
        List<Placement> placements = new ArrayList<>();
        forms.forEach(form -> form.origins().forEach(origin -> placements.add(new Placement(form.hull(), origin))));
        return new PlacementList(placements);
    }

    List<Placement> placementsThrough(int place) {
        List<Placement> placements = new ArrayList<>();
        for (Form form : forms) {
            for (int offset : form.hull().cells) {
                if (form.origins().has(place - offset)) {
                    placements.add(new Placement(form.hull(), place - offset));
                }
            }
        }
        return placements;
    }

    /** Rules out the placements that contradict what is known. */
    void narrowTo(KnownCells known) {
        CellSet room = known.roomFor(spacing);
        for (Form form : forms) {
            for (int offset : form.hull().cells) {
                form.origins().keep(room, offset);
            }
            if (!known.wounds().isEmpty()) {
                for (int offset : form.hull().margin) {
                    form.origins().drop(known.wounds(), offset);
                }
            }
            for (int offset : form.hull().vital) {
                form.origins().drop(known.notVital(), offset);
            }
            if (!known.vital().isEmpty()) {
                IntStream.of(form.hull().cells)
                        .filter(offset -> IntStream.of(form.hull().vital).noneMatch(vital -> vital == offset))
                        .forEach(offset -> form.origins().drop(known.vital(), offset));
            }
            for (ClueConstraint constraint : known.constraints()) {
                constraint.ruleOut(form.hull(), form.origins());
            }
        }
    }

    /** Rules out the placements that do not cover this place. */
    void pinTo(int place) {
        for (Form form : forms) {
            form.origins().forEach(origin -> {
                if (!new Placement(form.hull(), origin).covers(place)) {
                    form.origins().remove(origin);
                }
            });
        }
    }

    /** Removes from the set every place that one of the placements covers. */
    void removeReachFrom(CellSet area) {
        for (Form form : forms) {
            for (int offset : form.hull().cells) {
                area.drop(form.origins(), -offset);
            }
        }
    }
}
