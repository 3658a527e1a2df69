/** Bulls and cows. */
@NullMarked
package org.arkush.bullsandcows;

import org.jspecify.annotations.NullMarked;
