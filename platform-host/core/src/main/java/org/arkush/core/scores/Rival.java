package org.arkush.core.scores;

import java.util.Optional;
import org.arkush.api.Text;
import org.arkush.core.people.Colour;

/**
 * Somebody as the scorebook shows them.
 *
 * @param key unique. It sorts people by name, and before the computer
 * @param colour present for one of the reader's remembered people
 */
public record Rival(String key, Text name, Optional<Colour> colour, boolean computer) {}
