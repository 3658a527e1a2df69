/** Dots and boxes. */
@NullMarked
package org.arkush.dotsandboxes;

import org.jspecify.annotations.NullMarked;
