/** How bulls and cows is played and drawn. None of it is promised. */
@NullMarked
package org.arkush.bullsandcows.internal;

import org.jspecify.annotations.NullMarked;
