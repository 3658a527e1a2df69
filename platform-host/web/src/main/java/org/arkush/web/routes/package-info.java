/** The HTTP routes, a class for each subject. */
@NullMarked
package org.arkush.web.routes;

import org.jspecify.annotations.NullMarked;
