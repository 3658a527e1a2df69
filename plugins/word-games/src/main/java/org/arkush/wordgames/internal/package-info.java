/** No part of what is promised. */
@NullMarked
package org.arkush.wordgames.internal;

import org.jspecify.annotations.NullMarked;
