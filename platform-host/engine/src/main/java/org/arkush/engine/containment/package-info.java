/**
 * Holds a plugin that is not bundled to being a pure function. {@link Verifier} reads its classes before any of them
 * runs, {@link Metering} makes them spend from a {@link Budget}, and {@link Sandbox} puts the two together.
 */
@NullMarked
package org.arkush.engine.containment;

import org.jspecify.annotations.NullMarked;
