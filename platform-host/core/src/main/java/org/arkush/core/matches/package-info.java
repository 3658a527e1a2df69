/**
 * Starts, opens and plays matches.
 *
 * <p>A move takes this path. The web server or the terminal hands an {@link org.arkush.core.matches.Attempt} to {@link
 * org.arkush.core.matches.Match#submit}, which puts it in the match's mailbox: a sequential executor that runs one
 * change at a time. When its turn comes, {@code MoveJudge} has the referee play it on the current position, and a move
 * that is refused changes nothing. {@code MatchWriter} appends it to the store and waits until it is on disk; if another
 * process has stored a move first, {@code MatchLoader} reads that one and the attempt is judged again. If the move asks
 * to take back or to call the match off, {@code Consents} names the seats that need not be asked, and their answers are
 * stored too. Only then does the match replace its state and confirm the move to its sender. Last, {@link
 * org.arkush.core.matches.MatchEvents} tells the listeners, so that rooms send new screens and the computer replies.
 */
@NullMarked
package org.arkush.core.matches;

import org.jspecify.annotations.NullMarked;
