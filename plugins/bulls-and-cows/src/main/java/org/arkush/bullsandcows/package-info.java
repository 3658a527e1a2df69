/** Bulls and cows. */
@Internal
@NullMarked
package org.arkush.bullsandcows;

import org.arkush.api.Internal;
import org.jspecify.annotations.NullMarked;
