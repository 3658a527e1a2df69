/** The shared threads, the long waits, and shutting down. */
@NullMarked
package org.arkush.core.threads;

import org.jspecify.annotations.NullMarked;
