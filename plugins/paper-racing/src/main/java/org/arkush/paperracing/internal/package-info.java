/** No part of what is promised. */
@NullMarked
package org.arkush.paperracing.internal;

import org.jspecify.annotations.NullMarked;
