/** Loads plugin jars, and keeps what they bring in one immutable catalogue. */
@NullMarked
package org.arkush.engine.plugins;

import org.jspecify.annotations.NullMarked;
