/** What house rules and bots for paper war compile against. Start at {@link org.arkush.paperwar.PaperWar}. */
@NullMarked
package org.arkush.paperwar;

import org.jspecify.annotations.NullMarked;
