/** The command line. */
@NullMarked
package org.arkush.app.cli;

import org.jspecify.annotations.NullMarked;
