/** The referee: a pure function from a position and a move to the next position. */
@NullMarked
package org.arkush.engine.referee;

import org.jspecify.annotations.NullMarked;
