/** Who may use this server, who moderates it, and what it says of itself. */
@NullMarked
package org.arkush.core.community;

import org.jspecify.annotations.NullMarked;
