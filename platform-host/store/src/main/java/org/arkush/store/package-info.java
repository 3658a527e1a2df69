/** The store and the news channel on SQLite and PostgreSQL: an append-only log of set-ups and moves. */
@NullMarked
package org.arkush.store;

import org.jspecify.annotations.NullMarked;
