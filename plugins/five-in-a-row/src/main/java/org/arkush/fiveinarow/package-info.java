/** Five in a row. */
@NullMarked
package org.arkush.fiveinarow;

import org.jspecify.annotations.NullMarked;
