/** The interfaces that the database implements, and the records that it stores. */
@NullMarked
package org.arkush.core.storage;

import org.jspecify.annotations.NullMarked;
