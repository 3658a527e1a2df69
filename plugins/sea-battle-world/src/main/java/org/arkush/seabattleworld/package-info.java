/** House rules of sea battle as it is played around the world. */
@NullMarked
package org.arkush.seabattleworld;

import org.jspecify.annotations.NullMarked;
