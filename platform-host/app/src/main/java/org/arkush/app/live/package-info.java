/** What keeps a server's matches going between requests: who follows which, the computer's moves, and housekeeping. */
@NullMarked
package org.arkush.app.live;

import org.jspecify.annotations.NullMarked;
