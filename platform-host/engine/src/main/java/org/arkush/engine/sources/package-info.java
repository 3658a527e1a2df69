/** Makes an ordinary plugin jar of Java sources. */
@NullMarked
package org.arkush.engine.sources;

import org.jspecify.annotations.NullMarked;
