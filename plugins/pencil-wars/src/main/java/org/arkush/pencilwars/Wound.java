package org.arkush.pencilwars;

/**
 * A hit on a soldier.
 *
 * @param damage the health that it takes, if it is on the head
 */
public record Wound(Soldier victim, Part part, int damage) {
    /** What can be wounded. Each name in lower case is the kind of its event. */
    public enum Part {
        HEAD,
        ARM,
        LEG
    }

    public static Wound onTheHead(Soldier victim, int damage) {
        return new Wound(victim, Part.HEAD, damage);
    }
}
