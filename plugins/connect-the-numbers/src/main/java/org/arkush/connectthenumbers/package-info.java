/** Connect the numbers. */
@NullMarked
package org.arkush.connectthenumbers;

import org.jspecify.annotations.NullMarked;
