/** Who has beaten whom. */
@NullMarked
package org.arkush.core.scores;

import org.jspecify.annotations.NullMarked;
