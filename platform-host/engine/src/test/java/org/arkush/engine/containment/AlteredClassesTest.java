package org.arkush.engine.containment;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import org.arkush.engine.containment.TypeInfo.Origin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever is done to a class file, it is refused or it stays contained, and the verifier itself never fails. */
class AlteredClassesTest {
    private static final int TRIES = 1_500;

    private static final String PLUGIN = """
            int sum = 0; for (int each : new int[] {1, 2, 3}) sum += each; \
            for (int n = 0; n < 3; n++) try { sum += switch (n) { case 0 -> 1 / n; case 1 -> 2; default -> 3; }; } \
            catch (ArithmeticException e) { sum++; } finally { sum *= 2; } \
            return Stream.of(sum).map(n -> n + "!").map(String::trim).toList() + Stand_in.setProperty("altered", "yes"); \
            /// static class Stand_in { static String setProperty(String key, String value) { return key; } }""";

    @TempDir
    Path folder;

    @Test
    void eachIsRefusedOrContained() throws IOException {
        Map<String, byte[]> sound = new HashMap<>();
        new Snippets(folder, List.of(PLUGIN)).entriesOf(PLUGIN).forEach((name, bytes) -> {
            if (name.endsWith(".class")) {
                sound.put(name.replace(".class", ""), bytes);
            }
        });
        // The two names are of one length, so the class file stays whole. No damage may let this call through.
        byte[] callingTheJdk = new String(sound.get("p0/Main"), ISO_8859_1)
                .replace("p0/Main$Stand_in", "java/lang/System")
                .getBytes(ISO_8859_1);
        Random random = new Random(1);
        List<String> outcomes = new ArrayList<>();
        for (int tried = 0; tried < TRIES; tried++) {
            Map<String, byte[]> classes = new HashMap<>(sound);
            classes.put("p0/Main", altered(tried % 3 == 0 ? callingTheJdk : sound.get("p0/Main"), random));
            outcomes.add(outcomeOf(classes));
            assertThat(Budget.current().depth).isZero();
        }
        assertThat(System.getProperty("altered")).isNull();
        assertThat(outcomes).contains("refused", "rejected by the JVM", "returned", "threw");
    }

    private static byte[] altered(byte[] sound, Random random) {
        byte[] bytes = Arrays.copyOf(sound, random.nextInt(20) == 0 ? random.nextInt(1, sound.length) : sound.length);
        for (int changes = random.nextInt(1, 3); changes > 0; changes--) {
            int place = random.nextInt(bytes.length);
            bytes[place] = (byte) (random.nextBoolean() ? random.nextInt() : bytes[place] + random.nextInt(-2, 3));
        }
        return bytes;
    }

    private static String outcomeOf(Map<String, byte[]> classes) {
        Sandbox sandbox;
        try {
            sandbox = Sandbox.of(classes, AlteredClassesTest::find, new Sandbox.Supervisor() {
                @Override
                public RuntimeException stopped(Overrun overrun) {
                    return overrun;
                }

                @Override
                public void switchOff() {}
            });
        } catch (NotContainable refusal) {
            return "refused";
        }
        ClassLoader loader = new ClassLoader(AlteredClassesTest.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = sandbox.classFile(name.replace('.', '/')).orElseThrow(ClassNotFoundException::new);
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        Throwable thrown = catchThrowable(() -> sandbox.start(
                loader,
                () -> ((Supplier<?>)
                                loader.loadClass("p0.Main").getConstructor().newInstance())
                        .get(),
                any -> List.of()));
        assertThat(thrown instanceof OutOfMemoryError).isFalse();
        return thrown == null ? "returned" : thrown instanceof LinkageError ? "rejected by the JVM" : "threw";
    }

    private static Optional<TypeInfo> find(String name) {
        try {
            return Optional.of(TypeInfo.of(
                    Class.forName(name.replace('/', '.'), false, AlteredClassesTest.class.getClassLoader()),
                    Origin.OTHER));
        } catch (ClassNotFoundException missing) {
            return Optional.empty();
        }
    }
}
