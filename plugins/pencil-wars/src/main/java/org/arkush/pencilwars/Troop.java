package org.arkush.pencilwars;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Internal;
import org.arkush.api.Text;
import org.arkush.api.options.OwnPiece;
import org.arkush.api.sheet.Drawing;
import org.arkush.api.sheet.Shape;
import org.arkush.pencilwars.internal.Outfit;

/**
 * A kind of soldier. Lengths are in millimetres.
 *
 * @param reach how far from the centre of its head a cross may be put, or a line may go
 * @param damage the health that one of its hits takes, where a wound takes health
 * @param armed whether it has its weapon at all
 * @param gear what it wears and holds, which cannot be hit
 * @param own the players' own piece that it was made from, if it was
 */
public record Troop(
        Text name,
        int health,
        double move,
        Weapon weapon,
        double reach,
        int damage,
        boolean armed,
        @Internal List<Shape> gear,
        @Internal Optional<OwnPiece> own) {
    @Internal
    public Troop {}

    public Troop(Text name, int health, double move, Weapon weapon, double reach, int damage) {
        this(name, health, move, weapon, reach, damage, true, List.of(), Optional.empty());
    }

    /**
     * A troop that never attacks, though a house rule may give it something to {@linkplain PencilWars#spendAttack do
     * instead}.
     */
    public static Troop unarmed(Text name, int health, double move) {
        return new Troop(name, health, move, Weapon.CROSS, 0, 0, false, List.of(), Optional.empty());
    }

    /**
     * The troop with clothes and weapons, which cannot be hit. Draw them facing right, around the centre of its head.
     */
    public Troop wearing(Drawing outfit) {
        return new Troop(name, health, move, weapon, reach, damage, armed, outfit.lines(Outfit.PEN), own);
    }

    /** How a troop attacks. */
    public enum Weapon {
        CROSS,
        LINE
    }
}
