/** An author's file, loaded again at every save, with the open matches replayed on it. */
@NullMarked
package org.arkush.core.workbench;

import org.jspecify.annotations.NullMarked;
