/** Squared paper: cells, their names as people type them, and pieces made of cells. */
@NullMarked
package org.arkush.api.grid;

import org.jspecify.annotations.NullMarked;
