/** For a plugin's own tests: {@link org.arkush.testkit.Playtest} plays matches, and {@link org.arkush.testkit.PluginChecks} are the tests that every plugin should pass. */
@NullMarked
package org.arkush.testkit;

import org.jspecify.annotations.NullMarked;
