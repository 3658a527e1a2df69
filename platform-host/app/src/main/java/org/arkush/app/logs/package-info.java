/** Where the log goes. */
@NullMarked
package org.arkush.app.logs;

import org.jspecify.annotations.NullMarked;
