/** Two rules that make the big ship matter and shorten the hunt for the small ones. */
@NullMarked
package org.arkush.seabattleimproved;

import org.jspecify.annotations.NullMarked;
