package org.arkush.paperwar.internal;

import java.util.List;
import org.arkush.api.Terms;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.api.sheet.Token;
import org.arkush.foldedsheet.Contact;
import org.arkush.foldedsheet.Placed;
import org.arkush.paperwar.PaperWar;
import org.arkush.paperwar.War;

/** Where a unit can be harmed, and where on it to aim. */
public final class Targets {
    private Targets() {}

    /** The middle of the kind's weak spot or outline. For a standard unit it is the centre of its box. */
    public static Point middleOf(Token kind, Terms terms) {
        List<Shape> weak = terms.ask(PaperWar.WEAK_SPOT, kind);
        if (!weak.isEmpty()) {
            return Contact.middleOf(weak.get(0));
        }
        return OwnUnits.pieceOf(kind, terms).isPresent()
                ? Contact.middleOf(kind.shapes().get(0))
                : new Point(0, 0);
    }

    static List<Shape> exposed(Placed unit, War war, Terms terms) {
        List<Shape> weak = terms.ask(PaperWar.WEAK_SPOT, unit.token());
        return weak.isEmpty() ? war.muster().looks().shapesOf(unit) : unit.carry(weak);
    }

    /** Whether the unit was drawn freehand, in which case its first shape is its outline. */
    static boolean isOutlined(Placed unit, War war, Terms terms) {
        return war.muster().looks().isRedrawn(unit.side(), unit.token())
                || OwnUnits.pieceOf(unit.token(), terms).isPresent();
    }

    static Point aimOn(Placed unit, War war, Terms terms) {
        return war.muster().looks().isRedrawn(unit.side(), unit.token())
                ? Contact.middleOf(exposed(unit, war, terms).get(0))
                : unit.carry(terms.ask(PaperWar.AIM, unit.token()));
    }
}
