/** What house rules and bots for sea battle compile against. Start at {@link org.arkush.seabattle.SeaBattle}. */
@NullMarked
package org.arkush.seabattle;

import org.jspecify.annotations.NullMarked;
