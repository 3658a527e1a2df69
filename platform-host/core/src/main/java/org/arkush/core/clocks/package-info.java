/** The clocks of a match, and the rules by which they run. */
@NullMarked
package org.arkush.core.clocks;

import org.jspecify.annotations.NullMarked;
