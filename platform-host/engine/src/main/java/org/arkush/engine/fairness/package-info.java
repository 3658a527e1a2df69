/** Whether a set-up is fair, as equal bots find it. */
@NullMarked
package org.arkush.engine.fairness;

import org.jspecify.annotations.NullMarked;
