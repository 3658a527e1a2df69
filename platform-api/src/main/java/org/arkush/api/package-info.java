/** A game is a pure function that asks its rulebook questions and draws on paper. Start at {@link org.arkush.api.Game}. */
@NullMarked
package org.arkush.api;

import org.jspecify.annotations.NullMarked;
