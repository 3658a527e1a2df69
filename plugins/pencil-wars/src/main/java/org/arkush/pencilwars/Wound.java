package org.arkush.pencilwars;

/**
 * A hit on a soldier.
 *
 * @param damage the health that it takes, if a wound on that part takes health, as one on the head usually does
 */
public record Wound(Soldier victim, Part part, int damage) {
    /** What can be wounded. Each name in lower case is the kind of its event. */
    public enum Part {
        HEAD,
        ARM,
        LEG,
        BODY
    }

    public static Wound onTheHead(Soldier victim, int damage) {
        return new Wound(victim, Part.HEAD, damage);
    }
}
