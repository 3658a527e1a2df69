/** Word games. */
@NullMarked
package org.arkush.wordgames;

import org.jspecify.annotations.NullMarked;
