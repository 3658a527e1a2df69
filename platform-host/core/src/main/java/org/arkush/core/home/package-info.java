/** Where the user's files are. */
@NullMarked
package org.arkush.core.home;

import org.jspecify.annotations.NullMarked;
