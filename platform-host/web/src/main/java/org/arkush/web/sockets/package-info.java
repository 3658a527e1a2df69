/** Following a match over a WebSocket. */
@NullMarked
package org.arkush.web.sockets;

import org.jspecify.annotations.NullMarked;
