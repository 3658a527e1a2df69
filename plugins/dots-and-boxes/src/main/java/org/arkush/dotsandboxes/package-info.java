/** Dots and boxes. */
@Internal
@NullMarked
package org.arkush.dotsandboxes;

import org.arkush.api.Internal;
import org.jspecify.annotations.NullMarked;
