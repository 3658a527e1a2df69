/** A library for games on a blank A4 sheet that is folded in two: halves, mirroring, shake, touching and set-up. */
@NullMarked
package org.arkush.foldedsheet;

import org.jspecify.annotations.NullMarked;
