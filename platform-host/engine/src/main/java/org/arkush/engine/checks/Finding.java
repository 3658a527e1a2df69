package org.arkush.engine.checks;

import java.util.Optional;
import org.arkush.api.Text;

/**
 * A check that failed.
 *
 * @param record a match that shows it; empty if the failure needs no match
 */
public record Finding(Check check, Text detail, Optional<String> record) {}
