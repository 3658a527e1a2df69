/** Games in which each player looks for a secret, by moves that are answered aloud. */
@NullMarked
package org.arkush.api.secret;

import org.jspecify.annotations.NullMarked;
