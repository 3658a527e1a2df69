/** The game, its scene and its bot. Not a promised API. */
@NullMarked
package org.arkush.connectthenumbers.internal;

import org.jspecify.annotations.NullMarked;
