/** Blank paper: points and shapes in millimetres, with x running right and y down from the top left corner. */
@NullMarked
package org.arkush.api.sheet;

import org.jspecify.annotations.NullMarked;
