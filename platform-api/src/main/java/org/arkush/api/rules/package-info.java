/** House rules, and the questions through which they change a game. Start at {@link org.arkush.api.rules.HouseRule}. */
@NullMarked
package org.arkush.api.rules;

import org.jspecify.annotations.NullMarked;
