/** The game itself, its picture and its bot. */
@NullMarked
package org.arkush.foxhunt.internal;

import org.jspecify.annotations.NullMarked;
