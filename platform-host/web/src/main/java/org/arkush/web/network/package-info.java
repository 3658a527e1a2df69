/** Which addresses the server listens on and answers to. */
@NullMarked
package org.arkush.web.network;

import org.jspecify.annotations.NullMarked;
