/** A client's move, whether it came in a request or over a socket. */
@NullMarked
package org.arkush.web.moves;

import org.jspecify.annotations.NullMarked;
