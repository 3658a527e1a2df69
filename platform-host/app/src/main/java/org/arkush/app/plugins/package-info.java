/** Installing, changing and listing plugins while the program runs. */
@NullMarked
package org.arkush.app.plugins;

import org.jspecify.annotations.NullMarked;
