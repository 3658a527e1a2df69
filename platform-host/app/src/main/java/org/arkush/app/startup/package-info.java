/** What makes a start quick: an archive of parsed classes, and work for a second core. */
@NullMarked
package org.arkush.app.startup;

import org.jspecify.annotations.NullMarked;
