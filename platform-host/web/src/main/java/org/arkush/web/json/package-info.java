/** Finds the difference between two screens, so that a move costs a small patch and not a whole screen. */
@NullMarked
package org.arkush.web.json;

import org.jspecify.annotations.NullMarked;
