/** What is kept for each person: their list of matches, and the people whom they pick from. */
@NullMarked
package org.arkush.core.lists;

import org.jspecify.annotations.NullMarked;
