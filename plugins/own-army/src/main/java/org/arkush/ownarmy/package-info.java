/** The house rule by which each player draws paper war's units freehand. */
@Internal
@NullMarked
package org.arkush.ownarmy;

import org.arkush.api.Internal;
import org.jspecify.annotations.NullMarked;
