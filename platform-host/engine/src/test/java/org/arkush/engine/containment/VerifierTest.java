package org.arkush.engine.containment;

import static org.arkush.engine.containment.Snippets.extensionOf;
import static org.arkush.engine.containment.Snippets.reasonFor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.plugins.PluginSet;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Each line is a plugin of its own: what is expected, and after {@code =>} the code. */
class VerifierTest {
    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> aRefusalNamesTheMemberAndItsLine() throws IOException {
        return cases(
                """
            java.nio.file.Files.readString (Main.java:2) => return Files.readString(Path.of("none"));
            java.io.FileWriter (Main.java:2) => return new java.io.FileWriter("none");
            java.util.Formatter (Main.java:2) => return new Formatter("none");
            java.util.Scanner (Main.java:2) => return new Scanner("");
            java.util.ResourceBundle.getBundle (Main.java:2) => return ResourceBundle.getBundle("none");
            java.net.Socket (Main.java:2) => return new java.net.Socket();
            java.lang.ProcessBuilder (Main.java:2) => return new ProcessBuilder();
            java.lang.System.exit (Main.java:2) => if (hashCode() == 0) System.exit(3); return 1;
            java.lang.Runtime.getRuntime (Main.java:2) => return Runtime.getRuntime();
            java.lang.System.out (Main.java:2) => return System.out;
            org.slf4j.LoggerFactory.getLogger (Main.java:2) => return org.slf4j.LoggerFactory.getLogger("mine");
            java.lang.Throwable.printStackTrace (Main.java:2) => new RuntimeException().printStackTrace(); return 1;
            java.lang.Throwable.getStackTrace (Main.java:2) => return new RuntimeException().getStackTrace();
            java.lang.Thread (Main.java:2) => return new Thread();
            java.util.Timer (Main.java:2) => return new Timer();
            java.util.Collection.parallelStream (Main.java:2) => return List.of(1).parallelStream();
            java.util.stream.IntStream.parallel (Main.java:2) => return IntStream.of(1).parallel();
            java.util.stream.BaseStream.parallel (Main.java:2) => return Stream.of(1).parallel();
            java.util.Arrays.parallelSort (Main.java:2) => Arrays.parallelSort(new int[1]); return 1;
            CompletableFuture.supplyAsync (Main.java:2) => return java.util.concurrent.CompletableFuture.supplyAsync(() -> 1);
            java.lang.Object.wait (Main.java:2) => wait(); return 1;
            synchronized (Main.java:2) => synchronized ("shared") { return 1; }
            synchronized (Main.java:3) => return 1; /// synchronized void locked() { }
            java.lang.System.nanoTime (Main.java:2) => return System.nanoTime();
            java.time.LocalDate.now (Main.java:2) => return java.time.LocalDate.now();
            java.util.Random (Main.java:2). Random numbers must come from the match => return new Random().nextInt();
            java.lang.Math.random (Main.java:2) => return Math.random();
            java.util.Collections.shuffle (Main.java:2) => Collections.shuffle(new ArrayList<>()); return 1;
            java.lang.System.getenv (Main.java:2) => return System.getenv();
            java.lang.Integer.getInteger (Main.java:2) => return Integer.getInteger("none");
            java.lang.Long.getLong (Main.java:2) => return Long.getLong("none");
            java.lang.Boolean.getBoolean (Main.java:2) => return Boolean.getBoolean("none");
            java.util.Locale.getDefault (Main.java:2) => return Locale.getDefault();
            java.lang.String.getBytes (Main.java:2) => return "".getBytes();
            java.lang.String.intern (Main.java:2) => return "".intern();
            java.lang.Class.forName (Main.java:2) => return Class.forName("Main");
            java.lang.Class.getClassLoader (Main.java:2) => return getClass().getClassLoader();
            java.lang.Class.getResourceAsStream (Main.java:2) => return getClass().getResourceAsStream("none");
            java.lang.Class.getMethods (Main.java:2) => return getClass().getMethods();
            java.lang.invoke.MethodHandles.lookup (Main.java:2) => return java.lang.invoke.MethodHandles.lookup();
            java.util.ServiceLoader.load (Main.java:2) => return ServiceLoader.load(Runnable.class);
            java.lang.Thread (Main.java:2) => return Thread.class;
            java.math.BigInteger.TEN (Main.java:2) => return java.math.BigInteger.TEN;
            java.lang.OutOfMemoryError (Main.java:2) => throw new OutOfMemoryError();
            com.google.common.io.Files.touch (Main.java:2) => com.google.common.io.Files.touch(null); return 1;
            org.pf4j.Plugin.getWrapper (Main.java:2) => return new org.pf4j.Plugin().getWrapper();
            org.arkush.engine.plugins.PluginLoading.load (Main.java:2) => return org.arkush.engine.plugins.PluginLoading.load(null);
            containment.Budget.enter (Main.java:2) => return org.arkush.engine.containment.Budget.enter(0, 0);
            org.arkush.api.rules.HostQuestions.ADVICE (Main.java:2) => return org.arkush.api.rules.HostQuestions.ADVICE;
            java.lang.System.getProperty (Main.java:2) => return Optional.of("none").map(System::getProperty);
            java.io.File (Main.java:2) => return Optional.of("none").map(java.io.File::new);
            Collection.parallelStream (Main.java:2) => return new Bag().parallelStream(); /// static class Bag extends ArrayList<Object> { }
            Throwable.printStackTrace (Main.java) => Loud loud = new Oops(); loud.printStackTrace(); return 1; /// interface Loud { void printStackTrace(); } static class Oops extends RuntimeException implements Loud { }
            java.lang.ClassLoader (Main.java) => return 1; /// static class Unused extends ClassLoader { }
            java.lang.System.nanoTime (Main.java:3) => return 1; /// static final long STARTED = System.nanoTime();
            Main.count (Main.java:2). A static field => return ++count; /// static int count;
            native peek (Main.java) => return 1; /// native void peek();
            finalize (Main.java:3) => return 1; /// protected void finalize() { }
            has one interface => return (Runnable & java.io.Serializable) () -> { };
            only its own classes, and not java.util.Timer => return 1; /// @jakarta.inject.Inject Timer timer;
            """.lines().toList(),
                (plugins, expected) -> assertThat(reasonFor("mine", plugins)).contains(expected));
    }

    @TestFactory
    Stream<DynamicTest> ordinaryJavaWorks() throws IOException {
        return cases(
                """
            {1=[a], 2=[bb, cc]} => return Stream.of("a", "bb", "cc").collect(Collectors.groupingBy(String::length, TreeMap::new, Collectors.toList()));
            [9, 4, 1] => return IntStream.rangeClosed(1, 3).map(n -> n * n).boxed().sorted(Comparator.reverseOrder()).toList();
            1024 => return Stream.iterate(1, n -> 2 * n).filter(n -> n > 1000).findFirst().orElseThrow();
            70000 => return IntStream.range(0, Integer.MAX_VALUE).filter(n -> n >= 70_000).findFirst().getAsInt();
            Pair[left=1, right=b] true => Pair pair = new Pair(1, "b"); return pair + " " + pair.equals(new Pair(1, "b")); /// record Pair(int left, String right) { }
            2 [RED] => return switch (Ink.valueOf("BLUE")) { case RED -> 1; case BLUE -> 2; } + " " + EnumSet.complementOf(EnumSet.of(Ink.BLUE)); /// enum Ink { RED, BLUE }
            two => switch ("2") { case "1": return "one"; case "2": return "two"; default: return "many"; }
            a1 2.5 3 null => long big = 3; double half = 2.5; return "a" + 1 + " " + half + " " + big + " " + null;
            007 1.50 x => return String.format("%03d %.2f %s", 7, 1.5, 'x');
            b-a|A,B|abab => return "a-b".replaceAll("(.)-(.)", "$2-$1") + "|" + String.join(",", "a b".toUpperCase().split(" ")) + "|" + "ab".repeat(2);
            12 => Matcher found = Pattern.compile("[0-9]+").matcher("a12b"); return found.find() ? found.group() : "";
            cba3 => return new StringBuilder("abc").reverse().append(3).toString();
            [[0, 0], [0, 7]] => int[][] rows = new int[2][2]; rows[1][1] = 7; return Arrays.deepToString(rows.clone());
            caught, finally => StringJoiner log = new StringJoiner(", "); try { Integer.parseInt("x"); } catch (NumberFormatException e) { log.add("caught"); } finally { log.add("finally"); } return log;
            no => try { throw new No(); } catch (No no) { return no.getMessage(); } /// static class No extends Exception { No() { super("no"); } }
            6765 => return fibonacci(20); /// static int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
            1600 => return depth(1600); /// int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
            [1, 2] => List<Integer> all = new ArrayList<>(); Stream.of(1, 2).forEach(all::add); return all;
            [3] => return Stream.of(3).map(Box::new).map(Box::size).toList(); /// static class Box { final int size; Box(int n) { int sum = 0; for (int i = 0; i < n; i++) sum++; size = sum; } int size() { return size; } }
            hello => return new Greeter() { }.greet().get(); /// interface Greeter { default Supplier<String> greet() { return "hello"::trim; } }
            {a=2} => Map<String, Integer> counts = new HashMap<>(); for (String word : List.of("a", "a")) counts.merge(word, 1, Integer::sum); return counts;
            1 => Deque<Integer> stack = new ArrayDeque<>(new TreeSet<>(Set.of(2, 1))); assert !stack.isEmpty(); return stack.pop();
            true => return new Random(7).nextInt(10) == new Random(7).nextInt(10);
            3 => return new Bag().size(); /// static class Bag extends ArrayList<Integer> { Bag() { super(List.of(1, 2)); super.add(3); } }
            mark A1 => return Move.of("mark A1");
            helped => return helper.help(); /// @jakarta.inject.Inject Helper helper; public static class Helper { String help() { return "helped"; } }
            """.lines().toList(),
                (plugins, expected) ->
                        assertThat(extensionOf("mine", plugins).get()).hasToString(expected));
    }

    @Test
    void textIsTheSameInEveryLocale() throws IOException {
        String snippet = "return \"title\".toUpperCase() + String.format(\" %.1f%n\", 1.5);";
        PluginSet plugins = PluginLoading.load(List.of(new Snippets(folder, List.of(snippet)).jarOf(snippet)));
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertThat(extensionOf("mine", plugins).get()).isEqualTo("TITLE 1.5\n");
        } finally {
            Locale.setDefault(usual);
        }
    }

    private Stream<DynamicTest> cases(List<String> lines, BiConsumer<PluginSet, String> assertion) throws IOException {
        Snippets snippets = new Snippets(
                folder, lines.stream().map(line -> line.split(" => ", 2)[1]).toList());
        return lines.stream()
                .map(line -> line.split(" => ", 2))
                .map(parts -> dynamicTest(
                        parts[1],
                        () -> assertion.accept(PluginLoading.load(List.of(snippets.jarOf(parts[1]))), parts[0])));
    }
}
