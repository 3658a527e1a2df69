/** Bulls and cows, as house rules and bots see it. */
@NullMarked
package org.arkush.bullsandcows;

import org.jspecify.annotations.NullMarked;
