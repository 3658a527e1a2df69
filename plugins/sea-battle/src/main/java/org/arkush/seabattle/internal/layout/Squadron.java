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

/** The ships of one design, and the berths that are not yet ruled out for them. */
final class Squadron {
    private record Form(Hull hull, Area origins) {}

    /** A design among neighbours that may come so close to it. */
    private record Build(Design design, Touching closest) {
        /** How such a ship can lie on the empty sea. */
        static final Term<Build, List<Hull>> HULLS = Term.<Build, List<Hull>>of(
                        "sea-battle.build",
                        (build, terms) -> Waters.of(terms).hulls(build.design, build.closest, terms))
                .shared();
    }

    private final int ships;
    private final Spacing spacing;
    private final boolean everyShapeIsListed;
    private final List<Form> forms = new ArrayList<>();

    /** The fleet's ships of that design, on the empty sea. */
    Squadron(Design design, Fleet fleet, Terms terms) {
        this.ships = fleet.count(design);
        this.spacing = design.spacing();
        this.everyShapeIsListed = design.everyFormIsListed(terms);
        terms.ask(Build.HULLS, new Build(design, fleet.closestTo(spacing)))
                .forEach(hull -> forms.add(new Form(hull, hull.origins.copy())));
    }

    static List<Squadron> of(Fleet fleet, Terms terms) {
        return fleet.designs().stream()
                .map(design -> new Squadron(design, fleet, terms))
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

    /** Shape by shape, in reading order. */
    List<Berth> berths() {
        List<Berth> berths = new ArrayList<>();
        forms.forEach(form -> form.origins().forEach(origin -> berths.add(new Berth(form.hull(), origin))));
        return new Berths(berths);
    }

    List<Berth> berthsThrough(int place) {
        List<Berth> berths = new ArrayList<>();
        for (Form form : forms) {
            for (int offset : form.hull().cells) {
                if (form.origins().has(place - offset)) {
                    berths.add(new Berth(form.hull(), place - offset));
                }
            }
        }
        return berths;
    }

    /** Rules out the berths that do not fit what is known. */
    void narrowTo(Knowledge known) {
        Area room = known.roomFor(spacing);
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
            for (Riddle riddle : known.riddles()) {
                riddle.ruleOut(form.hull(), form.origins());
            }
        }
    }

    /** Rules out the berths that do not cover this place. */
    void pinTo(int place) {
        for (Form form : forms) {
            form.origins().forEach(origin -> {
                if (!new Berth(form.hull(), origin).covers(place)) {
                    form.origins().remove(origin);
                }
            });
        }
    }

    /** Takes every place that one of its berths covers out of the area. */
    void removeReachFrom(Area area) {
        for (Form form : forms) {
            for (int offset : form.hull().cells) {
                area.drop(form.origins(), -offset);
            }
        }
    }
}
