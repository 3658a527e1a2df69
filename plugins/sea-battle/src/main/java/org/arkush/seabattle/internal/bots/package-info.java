/** The computer players of sea battle. Internal, like its parent. */
@NullMarked
package org.arkush.seabattle.internal.bots;

import org.jspecify.annotations.NullMarked;
