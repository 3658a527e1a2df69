/** Virus war. */
@Internal
@NullMarked
package org.arkush.viruswar;

import org.arkush.api.Internal;
import org.jspecify.annotations.NullMarked;
