/** The launcher's server: its page, and the HTTP and WebSocket API that the page uses. */
@NullMarked
package org.arkush.web;

import org.jspecify.annotations.NullMarked;
