package org.arkush.engine.containment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.arkush.engine.containment.Snippets.extensionOf;
import static org.arkush.engine.containment.Snippets.reasonFor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.arkush.api.Terms;
import org.arkush.api.rules.HouseRule;
import org.arkush.engine.Pebbles;
import org.arkush.engine.plugins.Grant;
import org.arkush.engine.plugins.JarPolicy;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.plugins.Trust;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;

/** The routes that go through a jar's layout, its dependencies, or bytecode that no compiler writes. */
class JarsTest {
    private static final String PURE = "return 7;";
    private static final String TIMED = "return System.nanoTime() * 0;";
    private static final String USES_PURE = "return new p0.Main().get();";
    private static final String USES_TIMED = "return new p1.Main().get();";
    private static final String USES_THE_HOST = "return org.arkush.api.Seat.ONE.number();";
    private static final String ASKS_FOR_RULES =
            "return (Function<Terms, Object>) terms -> terms.extensions(Object.class);";

    @TempDir
    static Path folder;

    private static String marks;
    private static Snippets snippets;

    @BeforeAll
    static void compile() throws IOException {
        marks = "return 1; /// static { new java.io.File(\"%s\").mkdir(); }"
                .formatted(folder.resolve("mark").toString().replace('\\', '/'));
        snippets =
                new Snippets(folder, List.of(PURE, TIMED, USES_PURE, USES_TIMED, USES_THE_HOST, marks, ASKS_FOR_RULES));
    }

    @Test
    void nothingRunsWhileAPluginIsRefusedOrInspected() throws IOException {
        Path jar = snippets.jarOf(marks);
        assertThat(reasonFor("mine", PluginLoading.load(List.of(jar)))).contains("none of it was run");
        assertThat(PluginLoading.inspect(List.of(jar), Set.of(), granting(Grant.IF_NEEDED)))
                .singleElement()
                .matches(
                        report -> report.trust() == Trust.FULL && report.needs().isPresent());
        assertThat(folder.resolve("mark")).doesNotExist();

        assertThat(reasonFor("mine", load(Grant.FULL, jar))).isEqualTo("started");
        assertThat(folder.resolve("mark")).exists();
    }

    @Test
    void aPluginGetsNoMoreRightsThanItsGrantAndItsNeeds() throws IOException {
        assertThat(trustOf(load(Grant.IF_NEEDED, snippets.jarOf(PURE)))).isEqualTo(Trust.CONTAINED);
        assertThat(trustOf(load(Grant.IF_NEEDED, snippets.jarOf(TIMED)))).isEqualTo(Trust.FULL);
        assertThat(trustOf(load(Grant.FULL, snippets.jarOf(PURE)))).isEqualTo(Trust.FULL);
    }

    @Test
    void aContainedPluginMayUseAnotherButNotOneWithFullRights() throws IOException {
        PluginSet contained = PluginLoading.load(List.of(library(PURE), dependent(snippets.entriesOf(USES_PURE))));
        assertThat(extensionOf("mine", contained).get()).isEqualTo(7);

        Path trusted = library(TIMED);
        JarPolicy onlyTheLibrary = new JarPolicy() {
            @Override
            public Grant grantFor(Path copy) {
                return copy.equals(trusted) ? Grant.FULL : Grant.NONE;
            }
        };
        PluginSet mixed = PluginLoading.load(
                List.of(trusted, dependent(snippets.entriesOf(USES_TIMED))),
                Set.of(),
                onlyTheLibrary,
                PluginLoading.USUAL_PATIENCE);
        assertThat(reasonFor("mine", mixed)).contains("p1.Main.get (Main.java:2)", "a plugin with full rights");
    }

    @Test
    void aClassCannotStandInForAnotherPlugins() throws IOException {
        PluginSet plugins = PluginLoading.load(List.of(library(PURE), dependent(snippets.entriesOf(PURE))));
        assertThat(reasonFor("mine", plugins)).contains("p0.Main", "another plugin’s class");
    }

    @Test
    void copiesOfTheHostsClassesAndThoseForOtherJavasAreNeverLoaded() throws IOException {
        Map<String, byte[]> entries = snippets.entriesOf(USES_THE_HOST);
        byte[] timed = snippets.entriesOf(TIMED).get("p1/Main.class");
        for (String name : List.of(
                "org/arkush/api/Seat",
                "org/arkush/engine/containment/Budget",
                "org/pf4j/ExtensionPoint",
                "java/lang/Integer",
                "META-INF/versions/9/p4/Main")) {
            entries.put(name + ".class", timed);
        }
        Path jar = snippets.jar("mine", entries, Map.of("Multi-Release", "true"));
        assertThat(extensionOf("mine", PluginLoading.load(List.of(jar))).get()).isEqualTo(1);
    }

    @Test
    void theManifestsClassPathIsNotFollowed() throws IOException {
        Path beside = Files.copy(library(TIMED), folder.resolve("beside.jar"));
        Path jar = snippets.jar(
                "mine",
                snippets.entriesOf(USES_TIMED),
                Map.of("Class-Path", beside.toUri().toString()));
        assertThatThrownBy(extensionOf("mine", PluginLoading.load(List.of(jar)))::get)
                .isInstanceOf(NoClassDefFoundError.class);
    }

    @Test
    void onlyItsOwnClassesAreMadeForIt() throws IOException {
        Map<String, byte[]> entries = snippets.entriesOf(PURE);
        entries.put("META-INF/extensions.idx", "java.util.Timer".getBytes(UTF_8));
        assertThat(reasonFor("mine", PluginLoading.load(List.of(snippets.jar("mine", entries, Map.of())))))
                .contains("only its own classes");
    }

    @Test
    @SuppressWarnings("unchecked") // The snippet returns such a function.
    void otherPluginsRulesAreNotHandedOutAsExtensions() throws IOException {
        Terms terms = Setup.of(Proposal.of("pebbles"), Pebbles.catalogue(Pebbles.rule("other", rules -> {})));
        assertThat(terms.extensions(HouseRule.class)).hasSize(1);
        Object asking = extensionOf("mine", PluginLoading.load(List.of(snippets.jarOf(ASKS_FOR_RULES))))
                .get();
        assertThat(((Function<Terms, List<?>>) asking).apply(terms)).isEmpty();
    }

    @Test
    void aMethodHandleIsNoConstantToHold() throws IOException {
        assertThat(reasonAfter(type -> {
                    Handle clock = new Handle(Opcodes.H_INVOKESTATIC, "java/lang/System", "nanoTime", "()J", false);
                    type.methods
                            .get(0)
                            .instructions
                            .insert(Instructions.list(new LdcInsnNode(clock), new InsnNode(Opcodes.POP)));
                }))
                .contains("java.lang.System.nanoTime", "reflection");
    }

    @Test
    void aClassThatIsOldMisnamedOrItsOwnAncestorIsRefused() throws IOException {
        assertThat(reasonAfter(type -> type.version = Opcodes.V1_5)).contains("older than 8");
        assertThat(reasonAfter(type -> type.name = "org/arkush/api/Seat")).contains("cannot be read");
        assertThat(reasonAfter(type -> type.superName = type.name)).contains("ClassCircularityError");
    }

    @Test
    void classesThatUnpackPastTheLimitAreRefused() throws IOException {
        Map<String, byte[]> entries = snippets.entriesOf(PURE);
        entries.put("Big.class", new byte[5 << 20]);
        assertThat(reasonFor("mine", PluginLoading.load(List.of(snippets.jar("mine", entries, Map.of())))))
                .contains("4 MB in all");
    }

    private static String reasonAfter(Consumer<ClassNode> change) throws IOException {
        Map<String, byte[]> entries = snippets.entriesOf(PURE);
        ClassNode type = new ClassNode();
        new ClassReader(entries.get("p0/Main.class")).accept(type, ClassReader.EXPAND_FRAMES);
        change.accept(type);
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        entries.put("p0/Main.class", writer.toByteArray());
        return reasonFor("mine", PluginLoading.load(List.of(snippets.jar("mine", entries, Map.of()))));
    }

    private static Path library(String snippet) throws IOException {
        return snippets.jar("library", snippets.entriesOf(snippet), Map.of());
    }

    private static Path dependent(Map<String, byte[]> entries) throws IOException {
        return snippets.jar("mine", entries, Map.of("Plugin-Dependencies", "library"));
    }

    private static Trust trustOf(PluginSet plugins) {
        assertThat(reasonFor("mine", plugins)).isEqualTo("started");
        return plugins.reportOn("mine").orElseThrow().trust();
    }

    private static PluginSet load(Grant grant, Path jar) {
        return PluginLoading.load(List.of(jar), Set.of(), granting(grant), PluginLoading.USUAL_PATIENCE);
    }

    private static JarPolicy granting(Grant grant) {
        return new JarPolicy() {
            @Override
            public Grant grantFor(Path copy) {
                return grant;
            }
        };
    }
}
