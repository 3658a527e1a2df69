/** Games with no secrets, whose moves can be listed. Such a game extends {@link org.arkush.api.open.OpenGame}. */
@NullMarked
package org.arkush.api.open;

import org.jspecify.annotations.NullMarked;
