package org.arkush.engine.containment;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IINC;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.ISTORE;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * A loop that goes through an array once, as javac writes {@code for (T each : array)} and {@code for (int i = 0; i <
 * array.length; i++)}. It is paid for before it starts, since a check at each turn would halve a tight loop's speed.
 *
 * @param start the last instruction before the loop
 * @param length the instructions that put the array's length on the stack
 */
record ArrayLoop(AbstractInsnNode start, List<AbstractInsnNode> length) {
    private static final List<Integer> FOR_EACH =
            List.of(ARRAYLENGTH, ISTORE, ICONST_0, ISTORE, ILOAD, ILOAD, IF_ICMPGE);
    private static final List<Integer> BY_INDEX = List.of(ICONST_0, ISTORE, ILOAD, ALOAD, ARRAYLENGTH, IF_ICMPGE);

    /** Takes the instruction that jumps back. */
    static Optional<ArrayLoop> endingAt(AbstractInsnNode back, MethodNode method) {
        if (back.getOpcode() != GOTO || !(back.getPrevious() instanceof IincInsnNode step) || step.incr != 1) {
            return Optional.empty();
        }
        InsnList code = method.instructions;
        int head = code.indexOf(((JumpInsnNode) back).label);
        int end = code.indexOf(back);
        List<AbstractInsnNode> all = List.of(code.toArray());
        List<AbstractInsnNode> before = real(all.subList(0, head));
        List<AbstractInsnNode> body = real(all.subList(head, end));
        boolean forEach = matches(FOR_EACH, before, 4, body);
        if (!forEach && !matches(BY_INDEX, before, 2, body)) {
            return Optional.empty();
        }
        AbstractInsnNode start = before.get(before.size() - 1);
        int bound = variableOf(body.get(1));
        int exit = code.indexOf(((JumpInsnNode) body.get(forEach ? 2 : 3)).label);
        boolean counts = variableOf(start) == step.var
                && variableOf(body.get(0)) == step.var
                && exit > end
                && body.stream()
                                .filter(each -> writes(each, step.var) || writes(each, bound))
                                .count()
                        == 1;
        return counts && hasOneWayIn(method, code.indexOf(before.get(before.size() - 2)), head, end)
                ? Optional.of(new ArrayLoop(start, body.subList(1, forEach ? 2 : 3)))
                : Optional.empty();
    }

    /** Whether nothing jumps past the setting of the counter, or into the loop from outside. */
    private static boolean hasOneWayIn(MethodNode method, int setUp, int head, int end) {
        InsnList code = method.instructions;
        Stream<LabelNode> entries = Stream.of(code.toArray()).flatMap(each -> {
            boolean inside = code.indexOf(each) >= head && code.indexOf(each) <= end;
            return CallGraph.targetsOf(each).filter(target -> !inside || code.indexOf(target) < head);
        });
        return Stream.concat(entries, method.tryCatchBlocks.stream().map(block -> block.handler))
                .map(code::indexOf)
                .noneMatch(target -> target > setUp && target <= end);
    }

    private static boolean matches(
            List<Integer> opcodes, List<AbstractInsnNode> before, int lead, List<AbstractInsnNode> body) {
        return Stream.concat(before.stream().skip(Math.max(0, before.size() - lead)), body.stream())
                        .limit(opcodes.size())
                        .map(AbstractInsnNode::getOpcode)
                        .toList()
                        .equals(opcodes)
                && before.size() >= lead;
    }

    private static boolean writes(AbstractInsnNode instruction, int variable) {
        int opcode = instruction.getOpcode();
        return (opcode == IINC || (opcode >= ISTORE && opcode <= ASTORE)) && variableOf(instruction) == variable;
    }

    private static int variableOf(AbstractInsnNode instruction) {
        return instruction instanceof IincInsnNode increment ? increment.var : ((VarInsnNode) instruction).var;
    }

    /** Without labels, frames and line numbers. */
    private static List<AbstractInsnNode> real(List<AbstractInsnNode> instructions) {
        return instructions.stream().filter(each -> each.getOpcode() >= 0).toList();
    }
}
