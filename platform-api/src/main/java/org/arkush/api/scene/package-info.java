/** What a viewer sees and may do. The browser draws a scene as SVG, the terminal as characters, and any bot can answer its prompts. */
@NullMarked
package org.arkush.api.scene;

import org.jspecify.annotations.NullMarked;
