/** Runs club rooms: lets members in, starts the rounds' matches, gathers their results, and does the leader's bidding. */
@NullMarked
package org.arkush.core.clubs;

import org.jspecify.annotations.NullMarked;
