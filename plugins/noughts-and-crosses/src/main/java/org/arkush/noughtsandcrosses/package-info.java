/** Noughts and crosses. */
@Internal
@NullMarked
package org.arkush.noughtsandcrosses;

import org.arkush.api.Internal;
import org.jspecify.annotations.NullMarked;
