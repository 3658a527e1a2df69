/** Tells players by Web Push that a match waits for them. */
@NullMarked
package org.arkush.core.notices;

import org.jspecify.annotations.NullMarked;
