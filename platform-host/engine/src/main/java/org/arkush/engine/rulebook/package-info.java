/** The amendments of the house rules in force, combined in an order that only their ids decide. */
@NullMarked
package org.arkush.engine.rulebook;

import org.jspecify.annotations.NullMarked;
