package org.arkush.engine.containment;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.MapMaker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.arkush.engine.containment.Overrun.Limit;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** One contained plugin: its verified and metered classes, and how it has behaved since they were loaded. */
public final class Sandbox {
    static final int MOST_STOPS = 10;

    /** What a plugin may hold on to between calls, in static fields and in its extensions. */
    private static final long MOST_RETAINED_BYTES = 16 << 20;

    private static final long STEPS_BETWEEN_SIZE_CHECKS = 32_000_000;

    /** Metered code names its sandbox by a number, so that an idle thread's budget keeps no class loader alive. */
    private static final Map<Integer, Sandbox> BY_NUMBER =
            new MapMaker().weakValues().makeMap();

    private static final AtomicInteger LAST_NUMBER = new AtomicInteger();

    private final int number = LAST_NUMBER.incrementAndGet();
    private final Supervisor supervisor;
    private final Map<String, TypeInfo> types = new HashMap<>();
    private final Map<String, byte[]> metered = new TreeMap<>();
    private final List<Object> roots = new CopyOnWriteArrayList<>();
    private final AtomicLong stepsUntilSizeCheck = new AtomicLong(STEPS_BETWEEN_SIZE_CHECKS);
    private final AtomicInteger stops = new AtomicInteger();
    private final AtomicBoolean switchedOff = new AtomicBoolean();

    /** Is notified when the plugin exceeds a limit. */
    public interface Supervisor {
        /** Returns what the stopped call is to throw. */
        RuntimeException stopped(Overrun overrun);

        /** The plugin should not be used any more. */
        void switchOff();
    }

    private Sandbox(Supervisor supervisor) {
        this.supervisor = supervisor;
    }

    /**
     * Verifies and meters a plugin's classes, and runs none of them.
     *
     * @param classFiles by their internal names
     * @param others finds the classes that its class loader would find outside it
     * @throws NotContainable if they do anything that a contained plugin may not
     */
    public static Sandbox of(
            Map<String, byte[]> classFiles, Function<String, Optional<TypeInfo>> others, Supervisor supervisor) {
        Sandbox sandbox = new Sandbox(supervisor);
        List<ClassNode> classes = new ArrayList<>();
        classFiles.forEach((name, bytes) -> unlessDamaged(name, () -> {
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(type, ClassReader.EXPAND_FRAMES);
            if (!type.name.equals(name)) {
                throw new IllegalArgumentException("It holds the class " + type.name);
            }
            classes.add(type);
            sandbox.types.put(name, TypeInfo.of(type));
        }));
        Policy policy = new Policy(name -> sandbox.type(name).or(() -> others.apply(name)));
        List<Violation> violations = new ArrayList<>();
        forEach(classes, type -> violations.addAll(Verifier.violationsIn(type, policy)));
        if (!violations.isEmpty()) {
            throw new NotContainable(violations);
        }
        forEach(classes, type -> Metering.prepare(type));
        CallGraph calls = new CallGraph(policy);
        forEach(classes, type -> calls.add(type));
        forEach(classes, type -> type.methods.forEach(calls::planOf));
        forEach(classes, type -> sandbox.metered.put(type.name, Metering.rewrite(type, calls, policy, sandbox.number)));
        BY_NUMBER.put(sandbox.number, sandbox);
        return sandbox;
    }

    private static void forEach(List<ClassNode> classes, Consumer<ClassNode> step) {
        classes.forEach(type -> unlessDamaged(type.name, () -> step.accept(type)));
    }

    /** ASM trusts its input, and fails in many ways on a class file that no compiler wrote. */
    private static void unlessDamaged(String name, Runnable reading) {
        try {
            reading.run();
        } catch (NotContainable refusal) {
            throw refusal;
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw new NotContainable(new Violation(name + ".class", e.getClass().getSimpleName(), "damaged"));
        }
    }

    static Sandbox numbered(int number) {
        return requireNonNull(BY_NUMBER.get(number));
    }

    public Optional<TypeInfo> type(String name) {
        return Optional.ofNullable(types.get(name));
    }

    /** The only bytes that may be defined under this internal name. */
    public Optional<byte[]> classFile(String name) {
        return Optional.ofNullable(metered.get(name));
    }

    /**
     * Makes the plugin's extensions and initialises its other classes, all within one call's budget. No initialiser is left
     * to run later, where a stop would spoil its class for every match.
     */
    public <T> T start(ClassLoader loader, Callable<T> starting, Function<T, List<Object>> extensionsOf)
            throws Exception {
        Budget budget = Budget.enter(number, 0);
        try {
            T started = starting.call();
            for (String name : metered.keySet()) {
                try {
                    roots.add(Class.forName(name.replace('/', '.'), true, loader));
                } catch (NoClassDefFoundError needsAnOptionalPlugin) {
                    // It fails in the same way if it is ever used.
                }
            }
            roots.addAll(extensionsOf.apply(started));
            if (retainedBytes() > MOST_RETAINED_BYTES) {
                throw stopped(Limit.MEMORY);
            }
            return started;
        } finally {
            budget.depth--;
        }
    }

    RuntimeException stopped(Limit limit) {
        if (stops.incrementAndGet() >= MOST_STOPS) {
            switchOff();
        }
        return supervisor.stopped(new Overrun(limit));
    }

    /** Measures the plugin's retained memory now and then. A larger size takes longer, and so is measured less often. */
    boolean mayGoOnAfter(long steps) {
        if (!switchedOff.get() && stepsUntilSizeCheck.addAndGet(-steps) < 0) {
            stepsUntilSizeCheck.set(STEPS_BETWEEN_SIZE_CHECKS);
            long bytes = retainedBytes();
            stepsUntilSizeCheck.addAndGet(16 * bytes);
            if (bytes > MOST_RETAINED_BYTES) {
                switchOff();
            }
        }
        return !switchedOff.get();
    }

    private long retainedBytes() {
        return RetainedSize.of(roots, this::owns, MOST_RETAINED_BYTES);
    }

    /** A lambda is nested in the class that it was written in. */
    private boolean owns(Class<?> type) {
        return types.containsKey(type.getNestHost().getName().replace('.', '/'));
    }

    private void switchOff() {
        if (!switchedOff.getAndSet(true)) {
            supervisor.switchOff();
        }
    }
}
