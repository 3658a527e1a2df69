/** A whole house rule in one small class. */
@Internal
@NullMarked
package org.arkush.threehit;

import org.arkush.api.Internal;
import org.jspecify.annotations.NullMarked;
