/** House rules of sea battle as it is played around the world. */
@Internal
@NullMarked
package org.arkush.seabattleworld;

import org.arkush.api.Internal;
import org.jspecify.annotations.NullMarked;
