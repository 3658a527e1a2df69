package org.arkush.seabattle.internal;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.arkush.api.Refusal;
import org.arkush.api.grid.Grid;

/** The letters over the columns. */
public final class Labels {
    public static final List<String> NAMED = List.of("republic", "ukrainian", "latin");

    private static final Map<String, String> WORDS =
            Map.of("republic", "РЕСПУБЛІКА", "ukrainian", Grid.UKRAINIAN, "latin", Grid.LATIN);

    private Labels() {}

    /** A player's own word in capitals, or a refusal. */
    public static String tidy(String typed) {
        String word = typed.toUpperCase(Locale.ROOT);
        if (word.isEmpty() || !word.chars().allMatch(Character::isLetter)) {
            throw new Refusal("sea-battle.labels-not-letters", typed);
        }
        word.chars()
                .filter(letter -> word.indexOf(letter) != word.lastIndexOf(letter))
                .findFirst()
                .ifPresent(letter -> {
                    throw new Refusal("sea-battle.labels-repeat", word, Character.toString(letter));
                });
        return word;
    }

    /** The labels cut to the width, or extended with the unused letters of their alphabet. */
    public static String forWidth(String labels, int width) {
        String word = WORDS.getOrDefault(labels, labels);
        if (word.length() >= width) {
            return word.substring(0, width);
        }
        StringBuilder letters = new StringBuilder(word);
        for (char letter : alphabetOf(word).toCharArray()) {
            if (letters.length() < width && word.indexOf(letter) < 0) {
                letters.append(letter);
            }
        }
        if (letters.length() < width) {
            throw new Refusal("sea-battle.labels-too-short", word, width);
        }
        return letters.substring(0, width);
    }

    private static String alphabetOf(String word) {
        return switch (Character.UnicodeScript.of(word.charAt(0))) {
            case CYRILLIC -> Grid.UKRAINIAN;
            case LATIN -> Grid.LATIN;
            default -> "";
        };
    }
}
