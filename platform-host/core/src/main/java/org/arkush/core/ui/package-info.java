/** The ports to the interfaces that people play in. */
@NullMarked
package org.arkush.core.ui;

import org.jspecify.annotations.NullMarked;
