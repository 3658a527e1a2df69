/** Which ships a side has, and what makes their layout legal. */
@NullMarked
package org.arkush.seabattle.internal.fleet;

import org.jspecify.annotations.NullMarked;
