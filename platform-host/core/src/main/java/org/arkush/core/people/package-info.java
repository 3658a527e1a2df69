/** Who takes part in a match: members, their links, and seats that have changed hands. */
@NullMarked
package org.arkush.core.people;

import org.jspecify.annotations.NullMarked;
