package org.arkush.seabattle.internal.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.arkush.api.Terms;
import org.arkush.api.grid.Grid;
import org.arkush.api.rules.Term;
import org.arkush.seabattle.Hulls;
import org.arkush.seabattle.SeaBattle;

/** The ships of one size, and the berths that are not yet ruled out for them. */
final class Squadron {
    private record Form(Hull hull, Area origins) {}

    /** How a ship of one size can lie on the empty sea. */
    private record Build(List<Hull> hulls, boolean everyShapeIsListed) {
        static final Term<Integer, Build> OF_SIZE =
                Term.<Integer, Build>of("sea-battle.build", Build::of).remembering(Grid.LATIN.length());

        private static Build of(int size, Terms terms) {
            Hulls shapes = terms.ask(SeaBattle.HULLS, size);
            return new Build(
                    Waters.of(terms).hulls(shapes, terms), shapes.others().isEmpty());
        }
    }

    private final int ships;
    private final boolean everyShapeIsListed;
    private final List<Form> forms = new ArrayList<>();

    Squadron(int ships, int size, Terms terms) {
        Build build = terms.ask(Build.OF_SIZE, size);
        this.ships = ships;
        this.everyShapeIsListed = build.everyShapeIsListed();
        build.hulls().forEach(hull -> forms.add(new Form(hull, hull.origins.copy())));
    }

    /** One for each size, on the empty sea. Equal sizes must stand together. */
    static List<Squadron> of(List<Integer> sizes, Terms terms) {
        List<Squadron> squadrons = new ArrayList<>();
        for (int ship = 0; ship < sizes.size(); ship = sizes.lastIndexOf(sizes.get(ship)) + 1) {
            Integer size = sizes.get(ship);
            squadrons.add(new Squadron(Collections.frequency(sizes, size), size, terms));
        }
        return squadrons;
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
        Area room = known.open().copy();
        room.include(known.wounds(), 0);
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
