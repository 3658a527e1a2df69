/** Saved matches: an append-only log of set-ups and moves in a database. */
@NullMarked
package org.arkush.app.store;

import org.jspecify.annotations.NullMarked;
