/** The games, their scenes and their bots. Not a promised API. */
@NullMarked
package org.arkush.wordgames.internal;

import org.jspecify.annotations.NullMarked;
