package org.arkush.core.people;

import java.util.Set;

/**
 * The next match of a series.
 *
 * @param deletedBy the ids of those who have taken it off their lists
 */
public record Rematch(String id, Set<String> deletedBy) {}
