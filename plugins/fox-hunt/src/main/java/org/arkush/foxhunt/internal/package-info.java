/** The game and its picture. Not a promised API. */
@NullMarked
package org.arkush.foxhunt.internal;

import org.jspecify.annotations.NullMarked;
