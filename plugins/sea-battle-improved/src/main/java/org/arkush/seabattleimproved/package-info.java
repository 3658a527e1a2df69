/** Two rules that make the big ship matter and shorten the hunt for the small ones. */
@Internal
@NullMarked
package org.arkush.seabattleimproved;

import org.arkush.api.Internal;
import org.jspecify.annotations.NullMarked;
