/** How the page's files are packed and served. */
@NullMarked
package org.arkush.web.assets;

import org.jspecify.annotations.NullMarked;
