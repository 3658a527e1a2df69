/** Stopping work that nobody waits for. */
@NullMarked
package org.arkush.engine.work;

import org.jspecify.annotations.NullMarked;
