package org.arkush.core.storage;

/** What a match was played with, and whether it is over. */
public record PluginUse(PlayedWith playedWith, boolean finished) {}
