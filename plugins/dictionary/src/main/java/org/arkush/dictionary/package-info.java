/** Dictionary. */
@NullMarked
package org.arkush.dictionary;

import org.jspecify.annotations.NullMarked;
