package org.arkush.core.scores;

import java.util.Optional;
import org.arkush.api.Text;
import org.arkush.core.people.Colour;

/**
 * Somebody as the scorebook shows them.
 *
 * @param key is theirs alone. People's sort by name, and before the computer's
 * @param colour present for one of the reader's remembered people
 */
public record Rival(String key, Text name, Optional<Colour> colour, boolean computer) {}
