/** The game, its numbers and its facts. Not a promised API. */
@NullMarked
package org.arkush.bullsandcows.internal;

import org.jspecify.annotations.NullMarked;
