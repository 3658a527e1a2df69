/** How people get seats and lose them: links, rematches, other devices and handovers. */
@NullMarked
package org.arkush.core.seats;

import org.jspecify.annotations.NullMarked;
