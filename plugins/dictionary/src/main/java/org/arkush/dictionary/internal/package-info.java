/** No part of what is promised. */
@NullMarked
package org.arkush.dictionary.internal;

import org.jspecify.annotations.NullMarked;
