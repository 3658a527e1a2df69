/** The game, its tracks and its bot. Not a promised API. */
@NullMarked
package org.arkush.paperracing.internal;

import org.jspecify.annotations.NullMarked;
