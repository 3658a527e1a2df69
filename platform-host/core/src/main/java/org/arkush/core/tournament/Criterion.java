package org.arkush.core.tournament;

/** A number by which the table is ordered, highest first. {@link Table} works each one out. */
public enum Criterion {
    POINTS,
    /** The sum of the opponents' points. */
    BUCHHOLZ,
    /** The points of the opponents beaten, and half the points of those drawn with. */
    SONNEBORN_BERGER,
    /** The points that those who are level took from one another, if they have all met. */
    DIRECT_ENCOUNTER,
    WINS,
    /** The round of a knockout in which a member went out, or the next one for those who are still in. */
    ROUND_REACHED
}
