/** Five in a row, as house rules see it. */
@NullMarked
package org.arkush.fiveinarow;

import org.jspecify.annotations.NullMarked;
