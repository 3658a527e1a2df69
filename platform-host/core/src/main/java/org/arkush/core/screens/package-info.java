/** What one device may show of a match. Every interface draws this, so all keep the same secrets. */
@NullMarked
package org.arkush.core.screens;

import org.jspecify.annotations.NullMarked;
