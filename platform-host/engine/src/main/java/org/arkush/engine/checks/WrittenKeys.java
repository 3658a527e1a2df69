package org.arkush.engine.checks;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * The message keys that are written out in a plugin's code, read from its class files. Play would never meet those of
 * refusals or of rare events. A key that is put together at run time is not found.
 *
 * @param whole those given to a {@link Text} or a {@link Refusal}
 * @param withoutId those given to a base class's {@code say}, which puts the game's id before them
 */
record WrittenKeys(List<String> whole, List<String> withoutId) {
    private static final Set<String> TAKE_A_KEY = Set.of(
            Type.getInternalName(Text.class) + ".of",
            Type.getInternalName(Text.class) + ".<init>",
            Type.getInternalName(Refusal.class) + ".<init>");
    private static final String SAY = "say";
    private static final String SAY_DESCRIPTOR = Type.getMethodDescriptor(
            Type.getType(Text.class), Type.getType(String.class), Type.getType(Object[].class));

    static WrittenKeys in(Collection<byte[]> classFiles) {
        WrittenKeys keys = new WrittenKeys(new ArrayList<>(), new ArrayList<>());
        boolean hasItsOwnSay = false;
        for (byte[] file : classFiles) {
            ClassNode type = new ClassNode();
            new ClassReader(file).accept(type, ClassReader.SKIP_DEBUG);
            type.methods.forEach(method -> keys.read(type, method));
            hasItsOwnSay |= type.methods.stream().anyMatch(method -> method.name.equals(SAY));
        }
        return hasItsOwnSay ? new WrittenKeys(keys.whole, List.of()) : keys;
    }

    /** Returns the whole keys, and with the first game's id before them, the others that none of the games has. */
    Stream<String> all(List<String> games, Predicate<String> isKnown) {
        Stream<String> completed = withoutId.stream()
                .filter(key -> games.stream().noneMatch(game -> isKnown.test(game + "." + key)))
                .flatMap(key -> games.stream().limit(1).map(game -> game + "." + key));
        return Stream.concat(whole.stream(), completed).sorted();
    }

    private void read(ClassNode type, MethodNode method) {
        Frame<SourceValue>[] frames;
        try {
            frames = new Analyzer<>(new SourceInterpreter()).analyze(type.name, method);
        } catch (AnalyzerException e) {
            throw new IllegalStateException("The JVM has loaded " + type.name + ", yet it cannot be followed", e);
        }
        for (int index = 0; index < frames.length; index++) {
            if (frames[index] != null && method.instructions.get(index) instanceof MethodInsnNode call) {
                if (TAKE_A_KEY.contains(call.owner + "." + call.name)) {
                    addFirstArgument(call, frames[index], whole);
                } else if (call.name.equals(SAY) && call.desc.equals(SAY_DESCRIPTOR)) {
                    addFirstArgument(call, frames[index], withoutId);
                }
            }
        }
    }

    private static void addFirstArgument(MethodInsnNode call, Frame<SourceValue> frame, List<String> keys) {
        for (AbstractInsnNode source : frame.getStack(frame.getStackSize() - Type.getArgumentCount(call.desc)).insns) {
            if (source instanceof LdcInsnNode constant && constant.cst instanceof String key) {
                keys.add(key);
            }
        }
    }
}
