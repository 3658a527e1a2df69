package org.arkush.core.people;

import org.arkush.api.Seat;

/**
 * A seat that the host gave away.
 *
 * @param formerName empty if its holder gave none
 * @param afterMoves how many moves had been made by then
 */
public record Handover(Seat seat, boolean toComputer, String formerName, int afterMoves) {}
