/** Four house rules for pencil wars, which work in any combination. */
@Internal
@NullMarked
package org.arkush.pencilwarsextras;

import org.arkush.api.Internal;
import org.jspecify.annotations.NullMarked;
