/** What every plugin must pass, found by seeded random play. {@code arkush check} and the test kit both run these. */
@NullMarked
package org.arkush.engine.checks;

import org.jspecify.annotations.NullMarked;
