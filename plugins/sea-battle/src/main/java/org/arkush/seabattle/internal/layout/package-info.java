/** Where ships can lie: dealing fleets, and reasoning from clues. Internal, like its parent. */
@NullMarked
package org.arkush.seabattle.internal.layout;

import org.jspecify.annotations.NullMarked;
