/** Choosing what to play: the list of games and variants, their forms, and the user's own variant files. */
@NullMarked
package org.arkush.core.library;

import org.jspecify.annotations.NullMarked;
