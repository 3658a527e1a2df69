package org.arkush.engine.containment;

import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;

/** Short ways to write the instructions that metering adds. */
final class Instructions {
    static final String BUDGET = Type.getInternalName(Budget.class);

    private Instructions() {}

    static InsnList list(AbstractInsnNode... instructions) {
        InsnList list = new InsnList();
        Stream.of(instructions).forEach(list::add);
        return list;
    }

    /** A call of one of {@link Budget}'s static methods. */
    static AbstractInsnNode callBudget(String name, String descriptor) {
        return new MethodInsnNode(INVOKESTATIC, BUDGET, name, descriptor);
    }
}
