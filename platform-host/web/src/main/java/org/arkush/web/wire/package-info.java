/** Screens and scenes as clients get them. */
@NullMarked
package org.arkush.web.wire;

import org.jspecify.annotations.NullMarked;
