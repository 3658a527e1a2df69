/** Copies the data folder into a zip, and puts it back. */
@NullMarked
package org.arkush.app.backups;

import org.jspecify.annotations.NullMarked;
