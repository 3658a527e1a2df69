/** Five in a row. */
@Internal
@NullMarked
package org.arkush.fiveinarow;

import org.arkush.api.Internal;
import org.jspecify.annotations.NullMarked;
