/** What every request needs: JSON, a language, and a status for each refusal. */
@NullMarked
package org.arkush.web.http;

import org.jspecify.annotations.NullMarked;
