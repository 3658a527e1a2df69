/**
 * Where ships can lie. Internal, like its parent.
 *
 * <p>{@code Waters}, {@code Area}, {@code Hull} and {@code Berth} are the geometry, with which the {@code Dealer} and
 * {@code Hiding} lay fleets.
 *
 * <p>A {@code Deduction} narrows each {@code Squadron} by the {@code Knowledge} that clues give, and finds only
 * what is certain. For the bots, {@code Beliefs} then weighs what is left, {@code Odds} turns that into chances, and
 * {@code Foresight} those into what a shot is worth.
 */
@NullMarked
package org.arkush.seabattle.internal.layout;

import org.jspecify.annotations.NullMarked;
