/** The host's own words, and how they are shown safely. */
@NullMarked
package org.arkush.core.words;

import org.jspecify.annotations.NullMarked;
