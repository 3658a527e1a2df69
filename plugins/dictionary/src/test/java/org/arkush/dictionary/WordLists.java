package org.arkush.dictionary;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import morfologik.stemming.Dictionary;
import morfologik.stemming.DictionaryLookup;
import morfologik.stemming.WordData;

/** Makes the bundled lists of nouns from their sources. */
final class WordLists {
    /** Among a form's tags, which bars set apart. */
    private static final Pattern DICTIONARY_FORM = Pattern.compile("(^|\\|)noun(?![^|]*(pron|abbr))[^|]*v_naz");

    /** The source has Г in these. */
    private static final Pattern WITH_GE = Pattern.compile(
            "^ґан(ок|очок)$|ґудз|ґрунт|ґедз|дзиґ|аґрус|ґвалт|ґатун|^ґав[аи]$|ґазд|ґелґ|^ґречн(ість)$|^ґуля$|ремиґ|хурдиґ|^ґрати$|ґердан|ґринджол"
                    .replace("ґ", "(г)"));

    /** The source has these too, beside the same words as they are spelled today. */
    private static final Set<String> OLD_APOSTROPHES =
            Set.of("б’юро", "б’юджет", "б’ютівець", "конс’юмеризм", "нерв’юра");

    private static final String ENGLISH_OF_TWO_LETTERS = "ad|ax|ex|go|id|ma|ox|pa|pi";
    private static final Pattern NO_WORD = Pattern.compile("[^aeiouy]+|[ivxlc]+(?<!civil|ill|civic)|.{1,2}");

    private WordLists() {}

    static List<String> ukrainian() throws IOException {
        Set<String> nouns = new TreeSet<>();
        for (WordData form :
                new DictionaryLookup(Dictionary.read(Resources.getResource("ua/net/nlp/ukrainian.dict")))) {
            String word = form.getWord().toString();
            if (word.contentEquals(form.getStem())
                    && word.matches("[а-щьюяєіїґ']{2,}")
                    && DICTIONARY_FORM.matcher(form.getTag()).find()) {
                nouns.add(withGe(word.replace('\'', '’')));
            }
        }
        nouns.removeIf(word -> !word.matches(".*[аеєиіїоуюя].*") || OLD_APOSTROPHES.contains(word));
        return List.copyOf(nouns);
    }

    static List<String> english() throws IOException {
        Set<String> nouns = new TreeSet<>();
        for (String meaning :
                Resources.readLines(Resources.getResource("net/sf/extjwnl/data/wordnet/wn31/data.noun"), UTF_8)) {
            if (!meaning.startsWith(" ")) {
                List<String> fields = Splitter.on(' ').splitToList(meaning);
                List<String> words = IntStream.range(0, Integer.parseInt(fields.get(3), 16))
                        .mapToObj(word -> fields.get(4 + 2 * word))
                        .filter(word -> word.matches("[a-z]+")
                                && (word.matches(ENGLISH_OF_TWO_LETTERS)
                                        || !NO_WORD.matcher(word).matches()))
                        .toList();
                nouns.addAll(words);
            }
        }
        return List.copyOf(nouns);
    }

    static List<String> lines(String resource) throws IOException {
        return Resources.readLines(Resources.getResource(resource), UTF_8).stream()
                .filter(line -> !line.startsWith("#"))
                .toList();
    }

    private static String withGe(String word) {
        Matcher stem = WITH_GE.matcher(word);
        StringBuilder spelled = new StringBuilder(word);
        if (stem.find()) {
            IntStream.rangeClosed(1, stem.groupCount())
                    .filter(group -> "г".equals(stem.group(group)))
                    .forEach(group -> spelled.setCharAt(stem.start(group), 'ґ'));
        }
        return spelled.toString();
    }
}
