/** One fair queue for all that can cost a server much time or memory. */
@NullMarked
package org.arkush.core.work;

import org.jspecify.annotations.NullMarked;
