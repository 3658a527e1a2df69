/** Fox hunt. */
@NullMarked
package org.arkush.foxhunt;

import org.jspecify.annotations.NullMarked;
