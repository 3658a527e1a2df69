/** How pencil wars is played and drawn. Nothing here is for other plugins, and any release may change it. */
@NullMarked
package org.arkush.pencilwars.internal;

import org.jspecify.annotations.NullMarked;
