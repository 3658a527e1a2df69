/** Languages and their word lists, for word games. */
@NullMarked
package org.arkush.dictionary;

import org.jspecify.annotations.NullMarked;
