/** The ports to the database, and what passes through them. */
@NullMarked
package org.arkush.core.storage;

import org.jspecify.annotations.NullMarked;
