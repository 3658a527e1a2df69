package org.arkush.engine.containment;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.arkush.api.Terms;
import org.jspecify.annotations.Nullable;

/**
 * Replacements for the members that would read the machine's settings, or could work or allocate without bound in one
 * call. {@link Metering} sends a call here when a method has its name and types, with the receiver as the first parameter.
 */
public final class SafeCalls {
    /** The width, precision and conversion of a format's specifier. */
    private static final Pattern SPECIFIER =
            Pattern.compile("%(?:[0-9]+\\$)?[-#+ 0,(<]*+([0-9]*+)(?:\\.([0-9]++))?([a-zA-Z%])");

    private static final int STEPS_FOR_AN_ELEMENT = 128;

    private SafeCalls() {}

    /** Asking for a type such as {@code HouseRule} would hand out the objects of plugins that have full rights. */
    public static <T> List<T> extensions(Terms terms, Class<T> type) {
        return type.getName().matches("(java|org\\.pf4j|org\\.arkush\\.api)\\..*") ? List.of() : terms.extensions(type);
    }

    public static String toLowerCase(String text) {
        return copied(text).toLowerCase(Locale.ROOT);
    }

    public static String toUpperCase(String text) {
        return copied(text).toUpperCase(Locale.ROOT);
    }

    public static String formatted(String format, Object[] arguments) {
        return format(Locale.ROOT, format, arguments);
    }

    public static String format(String format, Object[] arguments) {
        return format(Locale.ROOT, format, arguments);
    }

    public static String format(Locale locale, String format, Object[] arguments) {
        long longest = 0;
        for (Object argument : arguments) {
            longest = Math.max(longest, Budget.sizeOf(argument));
        }
        StringBuilder portable = new StringBuilder();
        Matcher specifier = SPECIFIER.matcher(copied(format));
        while (specifier.find()) {
            if (specifier.group(3).equalsIgnoreCase("t")) {
                throw new IllegalArgumentException("A date's format would read the machine's time zone");
            }
            Budget.payForElements(longest + sizeIn(specifier.group(1)) + sizeIn(specifier.group(2)));
            specifier.appendReplacement(portable, specifier.group().equals("%n") ? "\n" : "$0");
        }
        return String.format(locale, specifier.appendTail(portable).toString(), arguments);
    }

    public static String repeat(String text, int count) {
        Budget.payForElements((long) text.length() * count);
        return text.repeat(count);
    }

    public static String replace(String text, CharSequence target, CharSequence replacement) {
        String from = target.toString();
        String to = replacement.toString();
        Budget.payForElements((text.length() / Math.max(1, from.length()) + 1L) * to.length());
        return copied(text).replace(from, to);
    }

    public static String join(CharSequence delimiter, CharSequence[] parts) {
        return Stream.of(parts).collect(joining(delimiter));
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> parts) {
        List<CharSequence> all = new ArrayList<>();
        parts.forEach(part -> all.add(copied(part)));
        return all.stream().collect(joining(delimiter));
    }

    public static Collector<CharSequence, ?, String> joining() {
        return joining("");
    }

    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) {
        return joining(delimiter, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(
            CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        return Collectors.mapping(
                part -> {
                    Budget.payForElements(delimiter.length());
                    return copied(part);
                },
                Collectors.joining(delimiter, prefix, suffix));
    }

    public static Matcher matcher(Pattern pattern, CharSequence text) {
        return pattern.matcher(new MeteredText(text.toString()));
    }

    public static boolean matches(String regex, CharSequence text) {
        return matcher(compiled(regex), text).matches();
    }

    public static boolean matches(String text, String regex) {
        return matcher(compiled(regex), text).matches();
    }

    public static String replaceAll(Matcher matcher, String replacement) {
        return matcher.replaceAll(match -> copied(replacement));
    }

    public static String replaceAll(String text, String regex, String replacement) {
        return replaceAll(matcher(compiled(regex), text), replacement);
    }

    public static String replaceFirst(String text, String regex, String replacement) {
        return matcher(compiled(regex), text).replaceFirst(copied(replacement));
    }

    public static String[] split(Pattern pattern, CharSequence text) {
        return pattern.split(new MeteredText(text.toString()), 0);
    }

    public static String[] split(String text, String regex) {
        return split(text, regex, 0);
    }

    public static String[] split(String text, String regex, int limit) {
        return compiled(regex).split(new MeteredText(text), limit);
    }

    public static IntStream range(int from, int to) {
        return paidFor(IntStream.range(from, to), (long) to - from);
    }

    public static IntStream rangeClosed(int from, int to) {
        return paidFor(IntStream.rangeClosed(from, to), (long) to - from);
    }

    // A filter, unlike a peek, also keeps a stream from allocating room for all its elements at once.

    public static <T> Stream<T> metered(Stream<T> stream) {
        return stream.filter(element -> payForOne());
    }

    public static IntStream metered(IntStream stream) {
        return stream.filter(element -> payForOne());
    }

    public static LongStream metered(LongStream stream) {
        return stream.filter(element -> payForOne());
    }

    public static DoubleStream metered(DoubleStream stream) {
        return stream.filter(element -> payForOne());
    }

    /** A short range is paid for at once, which keeps it quick. */
    private static IntStream paidFor(IntStream range, long size) {
        if (size >= Budget.LARGE) {
            return metered(range);
        }
        Budget.payForElements(size);
        return range;
    }

    private static boolean payForOne() {
        Budget.spend(STEPS_FOR_AN_ELEMENT);
        return true;
    }

    private static <T> T copied(T text) {
        Budget.payForElements(Budget.sizeOf(text));
        return text;
    }

    private static Pattern compiled(String regex) {
        return Pattern.compile(copied(regex));
    }

    private static long sizeIn(@Nullable String digits) {
        return digits == null || digits.isEmpty() ? 0 : (long) Math.min(Double.parseDouble(digits), Budget.MOST_STEPS);
    }

    /** Charges for each letter that a regular expression reads, since one may backtrack for years. */
    private record MeteredText(String text) implements CharSequence {
        @Override
        public char charAt(int index) {
            payForOne();
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
