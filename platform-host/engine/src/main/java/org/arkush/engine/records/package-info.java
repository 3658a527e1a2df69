/** Match records: the text that people read, write and attach to bug reports. */
@NullMarked
package org.arkush.engine.records;

import org.jspecify.annotations.NullMarked;
