/** What happens before a command: the class archive, and mending what Windows does to names. */
@NullMarked
package org.arkush.app.startup;

import org.jspecify.annotations.NullMarked;
