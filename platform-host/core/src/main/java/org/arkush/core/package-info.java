/** The host with no screen and no database: {@link org.arkush.core.CoreModule} wires it. */
@NullMarked
package org.arkush.core;

import org.jspecify.annotations.NullMarked;
