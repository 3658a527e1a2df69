/** How paper war is played and drawn. Nothing here is for other plugins, and any release may change it. */
@NullMarked
package org.arkush.paperwar.internal;

import org.jspecify.annotations.NullMarked;
