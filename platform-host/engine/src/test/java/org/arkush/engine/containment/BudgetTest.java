package org.arkush.engine.containment;

import static org.arkush.engine.containment.Snippets.WORDS;
import static org.arkush.engine.containment.Snippets.extensionOf;
import static org.arkush.engine.containment.Snippets.reasonFor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.arkush.engine.plugins.JarPolicy;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.plugins.PluginSet;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class BudgetTest {
    /** Spends most of a call's steps at once, so that a loop after it is stopped sooner. */
    private static final String NEARLY_ALL =
            "String most = \"-\".repeat(1_000_000); for (int i = 0; i < 37; i++) most.contains(\"-\"); ";

    @TempDir
    Path folder;

    private final List<String> switchedOff = new ArrayList<>();

    @TestFactory
    Stream<DynamicTest> aRunawayIsStoppedAndItsPluginNamed() throws IOException {
        List<String> runaways = """
            while (true) { }
            while (true) { try { while (true) { } } catch (Throwable any) { } }
            try { while (true) { } } finally { while (true) { } }
            try { while (true) { } } catch (Throwable any) { return "swallowed"; }
            return deeper(); /// int deeper() { return deeper() + 1; }
            return again(); /// int again() { try { return again(); } finally { again(); } }
            return wide(90); /// long wide(int n) { return n == 0 ? 1 : wide(n - 1) + wide(n - 1); }
            return a(); /// static int a() { int n = 0; for (int i = 0; i < 40; i++) n += b(); return n; } static int b() { int n = 0; for (int i = 0; i < 40; i++) n += c(); return n; } static int c() { int n = 0; for (int i = 0; i < 40; i++) n += d(); return n; } static int d() { int n = 0; for (int i = 0; i < 40; i++) n += e(); return n; } static int e() { int n = 0; for (int i = 0; i < 40; i++) n += f(); return n; } static int f() { int n = 0; for (int i = 0; i < 40; i++) n += i; return n; }
            return new Tree(90); /// static class Tree { Tree(int n) { if (n > 0) { new Tree(n - 1); new Tree(n - 1); } } }
            return new Wide(90).hashCode(); /// record Wide(int n) { public int hashCode() { return n == 0 ? 1 : Objects.hash(new Wide(n - 1), new Wide(n - 1)); } }
            while (true) { new StringBuilder(most.isEmpty() ? "a" : "b"); }
            int[] few = new int[3]; for (int i = 0; i < few.length; i++) i--; return 1;
            int[] few = new int[1]; while (true) for (int each : few) { }
            int[] some = new int[9_000]; long sum = 0; for (int a : some) for (int b : some) for (int c : some) for (int d : some) sum += d; return sum;
            return new Slow(); /// static class Slow { Slow() { while (true) { } } }
            return Stream.generate(Object::new).count();
            return Stream.iterate(1, UnaryOperator.identity()).toList();
            return LongStream.range(0, Long.MAX_VALUE).sum();
            return IntStream.range(0, Integer.MAX_VALUE).toArray();
            return "a".repeat(60).matches("(.*a){20}b");
            List<long[]> hoard = new ArrayList<>(); while (true) hoard.add(new long[100_000]);
            Map<Integer, Integer> hoard = new HashMap<>(); for (int n = 0; ; n++) hoard.put(n, n);
            String text = "ab"; while (true) text += text;
            StringBuilder text = new StringBuilder("ab"); while (true) text.append(text);
            String text = "aa"; while (true) text = text.replace("a", text);
            String text = "aa"; while (true) text = text.replaceAll(".", text);
            List<Object> list = new ArrayList<>(List.of(1)); while (true) list.addAll(list);
            return new byte[Integer.MAX_VALUE];
            return new int[50_000][50_000];
            return new ArrayList<>(Integer.MAX_VALUE);
            return Optional.of(Integer.MAX_VALUE).map(long[]::new);
            return Optional.of(Integer.MAX_VALUE).map("ab"::repeat);
            return Arrays.copyOf(new long[1], Integer.MAX_VALUE);
            return Collections.nCopies(Integer.MAX_VALUE, 1).toArray();
            return String.format("%2000000000d", 1);
            return String.join("", Collections.nCopies(60_000, "a".repeat(60_000)));
            """.lines().map(NEARLY_ALL::concat).toList();
        Snippets snippets = new Snippets(folder, runaways);
        return runaways.stream()
                .map(runaway -> dynamicTest(runaway.substring(NEARLY_ALL.length()), () -> {
                    Supplier<?> plugin = extensionOf("mine", load(snippets.jarOf(runaway)));
                    PluginFault fault = catchThrowableOfType(PluginFault.class, plugin::get);
                    assertThat(WORDS.say(fault.reason()))
                            .startsWith("The plugin mine 1.0.0")
                            .contains("was stopped");
                    assertThat(Budget.current().depth).isZero();
                }));
    }

    @Test
    void aCallIsStoppedAtTheSameStepEachTimeAndTheNextHasAFullBudget() throws IOException {
        Supplier<?> plugin = plugin("if (calls++ % 2 == 1) return turns; turns = 0; " + NEARLY_ALL
                + "while (true) turns++; /// int calls, turns;");
        assertThatThrownBy(plugin::get).isInstanceOf(PluginFault.class);
        Object turns = plugin.get();
        assertThatThrownBy(plugin::get).isInstanceOf(PluginFault.class);
        assertThat((Integer) plugin.get()).isEqualTo(turns).isPositive();
    }

    @Test
    void aLoopWhileLoadingLeavesThePluginOutAndNamesItsLine() throws IOException {
        String snippet =
                "return 1; /// static class Later { static { " + NEARLY_ALL + "while (!most.isEmpty()) { } } }";
        assertThat(reasonFor("mine", load(new Snippets(folder, List.of(snippet)).jarOf(snippet))))
                .contains("took too long", "Main.java:3");
    }

    @Test
    void aPluginThatKeepsOverrunningIsSwitchedOffOnce() throws IOException {
        Supplier<?> plugin = plugin("return new byte[Integer.MAX_VALUE];");
        for (int stops = 1; stops <= Sandbox.MOST_STOPS + 1; stops++) {
            assertThatThrownBy(plugin::get).isInstanceOf(PluginFault.class);
            assertThat(switchedOff).hasSize(stops < Sandbox.MOST_STOPS ? 0 : 1);
        }
    }

    @TestFactory
    Stream<DynamicTest> aHoardThatGrowsFromCallToCallSwitchesItsPluginOff() throws IOException {
        List<String> hoarders = """
            return KEPT.add(new byte[1 << 20]); /// static final List<byte[]> KEPT = new ArrayList<>();
            return kept.put(kept.size(), "a".repeat(1 << 20)); /// final Map<Integer, String> kept = new HashMap<>();
            return last = new Link(last, new int[1 << 18]); /// Link last; record Link(Link before, int[] load) { }
            """.lines().toList();
        Snippets snippets = new Snippets(folder, hoarders);
        return hoarders.stream()
                .map(hoarder -> dynamicTest(hoarder, () -> {
                    switchedOff.clear();
                    Supplier<?> plugin = extensionOf("mine", load(snippets.jarOf(hoarder)));
                    assertThatThrownBy(() -> Stream.generate(plugin).limit(60).forEach(any -> {}))
                            .isInstanceOf(PluginFault.class);
                    assertThat(switchedOff).containsExactly("mine");
                }));
    }

    @Test
    void garbageIsNoHoard() throws IOException {
        Supplier<?> plugin = plugin("return new byte[1 << 20].length;");
        assertThat(Stream.generate(plugin).limit(60)).hasSize(60).allMatch(Integer.valueOf(1 << 20)::equals);
        assertThat(switchedOff).isEmpty();
    }

    @Test
    void aLoopThatCallsAnotherPluginIsBlamedOnItsOwn() throws IOException {
        String helper = "return \"-\".repeat(50_000);";
        String looper = "while (true) new p0.Main().get();";
        Snippets snippets = new Snippets(folder, List.of(helper, looper));
        PluginSet plugins = load(
                snippets.jar("helper", snippets.entriesOf(helper), Map.of()),
                snippets.jar("looper", snippets.entriesOf(looper), Map.of("Plugin-Dependencies", "helper")));
        PluginFault fault = catchThrowableOfType(PluginFault.class, extensionOf("looper", plugins)::get);
        assertThat(WORDS.say(fault.reason())).startsWith("The plugin looper");
    }

    private Supplier<?> plugin(String snippet) throws IOException {
        return extensionOf("mine", load(new Snippets(folder, List.of(snippet)).jarOf(snippet)));
    }

    private PluginSet load(Path... jars) {
        JarPolicy policy = new JarPolicy() {
            @Override
            public void switchOff(PluginId plugin, Path copy) {
                switchedOff.add(plugin.id());
            }
        };
        return PluginLoading.load(List.of(jars), Set.of(), policy, PluginLoading.USUAL_PATIENCE);
    }
}
