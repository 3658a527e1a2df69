/** Variants: set-ups with a name, kept as TOML files that hold no code. */
@NullMarked
package org.arkush.engine.variants;

import org.jspecify.annotations.NullMarked;
