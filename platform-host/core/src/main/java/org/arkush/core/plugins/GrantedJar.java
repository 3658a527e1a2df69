package org.arkush.core.plugins;

import org.arkush.engine.plugins.Grant;
import org.arkush.engine.plugins.PluginJar;

/** A jar with the rights that it is to run with. */
public record GrantedJar(PluginJar jar, Grant grant) {}
