/** A club as a value: its members, who meets whom in each round, and the table. Nothing here plays or stores a match. */
@NullMarked
package org.arkush.core.tournament;

import org.jspecify.annotations.NullMarked;
