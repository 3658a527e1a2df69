/** The running product: where its files are, and how its parts are wired. */
@NullMarked
package org.arkush.app;

import org.jspecify.annotations.NullMarked;
