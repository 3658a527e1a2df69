/** Paper football. */
@Internal
@NullMarked
package org.arkush.paperfootball;

import org.arkush.api.Internal;
import org.jspecify.annotations.NullMarked;
