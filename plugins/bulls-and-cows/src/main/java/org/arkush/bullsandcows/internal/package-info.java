/** The game, its scene and its bot. Not a promised API. */
@NullMarked
package org.arkush.bullsandcows.internal;

import org.jspecify.annotations.NullMarked;
