/**
 * The JSON that clients get, as records whose components are its fields. A text stays a {@code Text} until it is
 * written, and a list is a view of the scene's own, because every socket keeps its last screen in memory.
 */
@NullMarked
package org.arkush.web.wire;

import org.jspecify.annotations.NullMarked;
