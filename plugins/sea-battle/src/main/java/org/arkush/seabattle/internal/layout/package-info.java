/**
 * Works out where ships can lie. Internal, like its parent.
 *
 * <p>{@code PaddedGrid}, {@code CellSet}, {@code Hull} and {@code Placement} are the geometry. {@code FleetGenerator}
 * and {@code FleetOptimizer} use it to lay fleets.
 *
 * <p>{@code Deduction} finds what is certain: it narrows each {@code ShipGroup} by the {@code KnownCells}. For the
 * bots, {@code BeliefPropagation} then weights the remaining placements, {@code PlacementOdds} turns the weights into
 * chances, and {@code ShotPlanner} turns those into the value of each shot.
 */
@NullMarked
package org.arkush.seabattle.internal.layout;

import org.jspecify.annotations.NullMarked;
