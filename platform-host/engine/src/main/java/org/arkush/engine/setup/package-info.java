/** From what players ask for to the terms and the rulebook of a match. */
@NullMarked
package org.arkush.engine.setup;

import org.jspecify.annotations.NullMarked;
