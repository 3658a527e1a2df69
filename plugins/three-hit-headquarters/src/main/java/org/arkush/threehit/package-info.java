/** A whole house rule in one small class. */
@NullMarked
package org.arkush.threehit;

import org.jspecify.annotations.NullMarked;
