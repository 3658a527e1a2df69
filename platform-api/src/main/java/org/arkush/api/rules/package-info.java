/** House rules, and the questions through which a game welcomes them. Start at {@link org.arkush.api.rules.HouseRule}. */
@NullMarked
package org.arkush.api.rules;

import org.jspecify.annotations.NullMarked;
