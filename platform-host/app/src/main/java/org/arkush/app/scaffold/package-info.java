/** Starting points for authors: variant files, and Maven projects that build with only the package at hand. */
@NullMarked
package org.arkush.app.scaffold;

import org.jspecify.annotations.NullMarked;
