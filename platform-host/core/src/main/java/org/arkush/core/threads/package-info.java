/** Small helps for work that runs beside the caller. */
@NullMarked
package org.arkush.core.threads;

import org.jspecify.annotations.NullMarked;
