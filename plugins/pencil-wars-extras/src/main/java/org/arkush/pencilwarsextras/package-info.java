/** Four house rules for pencil wars, which work in any combination. */
@NullMarked
package org.arkush.pencilwarsextras;

import org.jspecify.annotations.NullMarked;
