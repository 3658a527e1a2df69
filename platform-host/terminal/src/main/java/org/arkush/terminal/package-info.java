/** Playing in a terminal or through a pipe, from the same scenes as the browser. */
@NullMarked
package org.arkush.terminal;

import org.jspecify.annotations.NullMarked;
