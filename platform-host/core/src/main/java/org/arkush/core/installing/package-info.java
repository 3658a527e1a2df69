/** Planning and making a change of plugins, from a file, an address or an index. */
@NullMarked
package org.arkush.core.installing;

import org.jspecify.annotations.NullMarked;
