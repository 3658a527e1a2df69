/** The game, its scene and its bot. Not a promised API. */
@NullMarked
package org.arkush.foxhunt.internal;

import org.jspecify.annotations.NullMarked;
