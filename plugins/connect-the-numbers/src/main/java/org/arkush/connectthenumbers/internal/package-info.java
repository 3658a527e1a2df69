/** No part of what is promised. */
@NullMarked
package org.arkush.connectthenumbers.internal;

import org.jspecify.annotations.NullMarked;
