/** Live matches, between the interfaces above and the referee and the store below. */
@NullMarked
package org.arkush.app.matches;

import org.jspecify.annotations.NullMarked;
