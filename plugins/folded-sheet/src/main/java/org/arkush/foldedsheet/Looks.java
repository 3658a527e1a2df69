package org.arkush.foldedsheet;

import java.util.List;
import java.util.function.Predicate;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.sheet.Shape;
import org.arkush.api.sheet.Token;

/** The kinds that sides draw in a way of their own. A kind stays the same token, so rules about it still hold. */
public record Looks(@Internal List<Look> all) {
    static final Looks STOCK = new Looks(List.of());

    /** One side's shapes for one kind. */
    @Internal
    public record Look(Seat side, Token kind, List<Shape> shapes) {
        boolean isOf(Seat owner, Token token) {
            return side.equals(owner) && kind.equals(token);
        }
    }

    @Internal
    public Looks {
        all = List.copyOf(all);
    }

    public boolean isRedrawn(Seat side, Token kind) {
        return all.stream().anyMatch(look -> look.isOf(side, kind));
    }

    /** What a placed token covers on the sheet, as its side has drawn it. */
    public List<Shape> shapesOf(Placed place) {
        return place.carry(of(place.side(), place.token()).shapes());
    }

    Token of(Seat side, Token kind) {
        for (Look look : all) {
            if (look.isOf(side, kind)) {
                return kind.drawnAs(kind.box(), look.shapes());
            }
        }
        return kind;
    }

    Looks with(Seat side, Token kind, List<Shape> shapes) {
        List<Look> others = all.stream().filter(look -> !look.isOf(side, kind)).toList();
        return new Looks(
                shapes.isEmpty() ? others : Immutables.plus(others, new Look(side, kind, List.copyOf(shapes))));
    }

    Looks only(Predicate<Seat> sides) {
        return new Looks(all.stream().filter(look -> sides.test(look.side())).toList());
    }
}
