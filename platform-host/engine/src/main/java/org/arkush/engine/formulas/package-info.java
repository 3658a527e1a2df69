/** Players' formulas: which questions take one, what each may know, and working it out. */
@NullMarked
package org.arkush.engine.formulas;

import org.jspecify.annotations.NullMarked;
