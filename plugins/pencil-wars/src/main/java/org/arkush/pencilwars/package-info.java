/** What house rules and bots for pencil wars compile against. Start at {@link org.arkush.pencilwars.PencilWars}. */
@NullMarked
package org.arkush.pencilwars;

import org.jspecify.annotations.NullMarked;
