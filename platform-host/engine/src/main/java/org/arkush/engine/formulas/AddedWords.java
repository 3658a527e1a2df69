package org.arkush.engine.formulas;

import com.google.common.collect.Multimap;

/**
 * The words that the house rules in force add to a game's facts.
 *
 * @param complete false if some rule has not said which it adds, so that a fact may be any word
 */
public record AddedWords(Multimap<String, String> byFact, boolean complete) {}
