/** How the computer's move is chosen, and matches between bots. */
@NullMarked
package org.arkush.engine.bots;

import org.jspecify.annotations.NullMarked;
