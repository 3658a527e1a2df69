/** Dots. */
@Internal
@NullMarked
package org.arkush.dots;

import org.arkush.api.Internal;
import org.jspecify.annotations.NullMarked;
