/** Matches in memory, between the interfaces above and the referee and the store below. */
@NullMarked
package org.arkush.core.matches;

import org.jspecify.annotations.NullMarked;
