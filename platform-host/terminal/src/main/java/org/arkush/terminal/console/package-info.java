/** Where lines are shown and typed: a real terminal, or a pipe. */
@NullMarked
package org.arkush.terminal.console;

import org.jspecify.annotations.NullMarked;
