/** Small helps for work that runs beside the caller. */
@NullMarked
package org.arkush.app.threads;

import org.jspecify.annotations.NullMarked;
