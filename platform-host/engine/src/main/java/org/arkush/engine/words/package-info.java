/** Languages, messages, and reading what people write. */
@NullMarked
package org.arkush.engine.words;

import org.jspecify.annotations.NullMarked;
