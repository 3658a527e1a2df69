/** A scene in characters. */
@NullMarked
package org.arkush.terminal.art;

import org.jspecify.annotations.NullMarked;
