/** Starts, opens and plays matches. {@code docs/architecture.md} follows a move through these classes. */
@NullMarked
package org.arkush.core.matches;

import org.jspecify.annotations.NullMarked;
