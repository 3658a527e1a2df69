/** Each client's share of the server, and the figures that an operator watches. */
@NullMarked
package org.arkush.web.limits;

import org.jspecify.annotations.NullMarked;
