/** Typed options of games and house rules. Every editor, parser and help text is made from them. */
@NullMarked
package org.arkush.api.options;

import org.jspecify.annotations.NullMarked;
