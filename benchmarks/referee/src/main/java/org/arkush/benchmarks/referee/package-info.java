/** Measures the referee and the bots. Games come only from the package's jars, as they do for the launcher. */
@NullMarked
package org.arkush.benchmarks.referee;

import org.jspecify.annotations.NullMarked;
