/** The plugins on disk, and those in use. */
@NullMarked
package org.arkush.core.plugins;

import org.jspecify.annotations.NullMarked;
