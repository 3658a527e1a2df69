/** The host's own messages, and making text safe to print. */
@NullMarked
package org.arkush.core.words;

import org.jspecify.annotations.NullMarked;
