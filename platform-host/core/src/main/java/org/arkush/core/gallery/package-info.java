/** The gallery, where visitors offer variants and one-file plugins, and moderators decide on them. */
@NullMarked
package org.arkush.core.gallery;

import org.jspecify.annotations.NullMarked;
