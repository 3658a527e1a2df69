/**
 * What keeps a server's matches going between requests: who follows which, the computer's moves, and regular chores.
 */
@NullMarked
package org.arkush.core.live;

import org.jspecify.annotations.NullMarked;
