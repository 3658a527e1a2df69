/** Paper racing. */
@NullMarked
package org.arkush.paperracing;

import org.jspecify.annotations.NullMarked;
