/** Who is asking, and which matches they may open. */
@NullMarked
package org.arkush.web.visitors;

import org.jspecify.annotations.NullMarked;
