/** Who sits in a seat, and how a computer player is asked for its move. */
@NullMarked
package org.arkush.engine.bots;

import org.jspecify.annotations.NullMarked;
