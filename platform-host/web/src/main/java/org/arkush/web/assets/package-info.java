/** Serves the files that the page's module has bundled. */
@NullMarked
package org.arkush.web.assets;

import org.jspecify.annotations.NullMarked;
