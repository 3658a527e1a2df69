/** The bundled languages. Not a promised API. */
@NullMarked
package org.arkush.dictionary.internal;

import org.jspecify.annotations.NullMarked;
