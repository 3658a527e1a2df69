package org.arkush.engine.containment;

import static org.arkush.engine.containment.Instructions.BUDGET;
import static org.arkush.engine.containment.Instructions.callBudget;
import static org.arkush.engine.containment.Instructions.list;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.F_NEW;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes one method pay as its {@link CallGraph.Plan} says. It runs its steps up in a local variable, and pays them to the
 * {@link Budget} when they are many. Loops and handlers are reached through stubs after the method's end, where none of
 * the plugin's own handlers can catch a stop.
 */
final class MethodMetering {
    private final MethodNode method;
    private final CallGraph.Plan plan;
    private final InsnList code;
    private final int pendingSlot;
    private final int budgetSlot;

    /** No handler may cover a constructor's start, so a constructor is charged as a part of its caller. */
    private final boolean enters;

    private MethodMetering(MethodNode method, CallGraph.Plan plan) {
        this.method = method;
        this.plan = plan;
        this.code = method.instructions;
        this.pendingSlot = firstUnusedSlot(method);
        this.budgetSlot = pendingSlot + 1;
        this.enters = plan.entered() && !method.name.equals("<init>");
    }

    static void apply(MethodNode method, CallGraph.Plan plan, Policy policy, int sandbox) {
        if (plan.entered() || !plan.trivial()) {
            new MethodMetering(method, plan).apply(policy, sandbox);
        }
    }

    private void apply(Policy policy, int sandbox) {
        List<AbstractInsnNode> original = List.of(code.toArray());
        original.stream().filter(FrameNode.class::isInstance).forEach(frame -> addOwnLocalsTo((FrameNode) frame));

        SizeCharges sizes = new SizeCharges(code, policy, pendingSlot, budgetSlot + 1);
        for (AbstractInsnNode instruction : original) {
            Integer turn = plan.loops().get(instruction);
            if (turn != null) {
                redirect(instruction, target -> stubBefore(target, () -> payForATurn(turn, target)));
            } else if (instruction.getOpcode() >= IRETURN && instruction.getOpcode() <= RETURN) {
                code.insertBefore(instruction, plan.settles() ? payPending() : list());
                code.insertBefore(instruction, enters ? leave() : list());
            } else {
                sizes.addTo(instruction);
            }
        }
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            block.handler = stubBefore(
                    block.handler, () -> list(new InsnNode(DUP), callBudget("caught", "(Ljava/lang/Throwable;)V")));
        }
        if (enters) {
            leaveOnException();
            code.insert(list(
                    new LdcInsnNode(sandbox),
                    new LdcInsnNode(plan.steps()),
                    callBudget("enter", "(II)L" + BUDGET + ";"),
                    new VarInsnNode(ASTORE, budgetSlot)));
        } else if (plan.entered()) {
            code.insert(list(new LdcInsnNode(plan.steps()), callBudget("spend", "(I)V")));
        }
        code.insert(clearPending());
    }

    private InsnList payForATurn(int steps, LabelNode loopStart) {
        InsnList turn = list(
                new VarInsnNode(ILOAD, pendingSlot),
                new LdcInsnNode(steps),
                new InsnNode(IADD),
                new InsnNode(DUP),
                new VarInsnNode(ISTORE, pendingSlot),
                new LdcInsnNode(Budget.MOST_PENDING_STEPS),
                new JumpInsnNode(IF_ICMPLT, loopStart));
        turn.add(payPending());
        turn.add(clearPending());
        return turn;
    }

    private InsnList payPending() {
        return list(new VarInsnNode(ILOAD, pendingSlot), callBudget("spend", "(I)V"));
    }

    private InsnList clearPending() {
        return list(new InsnNode(ICONST_0), new VarInsnNode(ISTORE, pendingSlot));
    }

    private InsnList leave() {
        return list(
                new VarInsnNode(ALOAD, budgetSlot),
                new InsnNode(DUP),
                new FieldInsnNode(GETFIELD, BUDGET, "depth", "I"),
                new InsnNode(ICONST_1),
                new InsnNode(ISUB),
                new FieldInsnNode(PUTFIELD, BUDGET, "depth", "I"));
    }

    private void leaveOnException() {
        LabelNode start = new LabelNode();
        LabelNode failed = new LabelNode();
        FrameNode frame = new FrameNode(F_NEW, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
        addOwnLocalsTo(frame);
        code.insert(start);
        code.add(list(failed, frame));
        code.add(leave());
        code.add(new InsnNode(ATHROW));
        method.tryCatchBlocks.add(new TryCatchBlockNode(start, failed, failed, null));
    }

    /** Adds code after the method's end that goes on to the target, and returns its label. */
    private LabelNode stubBefore(LabelNode target, Supplier<InsnList> body) {
        AbstractInsnNode next = target;
        while (!(next instanceof FrameNode frame)) {
            next = next.getNext();
        }
        LabelNode stub = new LabelNode();
        code.add(list(
                stub,
                new FrameNode(
                        F_NEW, frame.local.size(), frame.local.toArray(), frame.stack.size(), frame.stack.toArray())));
        code.add(body.get());
        code.add(new JumpInsnNode(GOTO, target));
        return stub;
    }

    private static void redirect(AbstractInsnNode instruction, UnaryOperator<LabelNode> detour) {
        if (instruction instanceof JumpInsnNode jump) {
            jump.label = detour.apply(jump.label);
        } else if (instruction instanceof TableSwitchInsnNode table) {
            table.dflt = detour.apply(table.dflt);
            table.labels.replaceAll(detour);
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            lookup.dflt = detour.apply(lookup.dflt);
            lookup.labels.replaceAll(detour);
        }
    }

    private void addOwnLocalsTo(FrameNode frame) {
        int slots = frame.local.stream()
                .mapToInt(type -> Set.of(Opcodes.LONG, Opcodes.DOUBLE).contains(type) ? 2 : 1)
                .sum();
        frame.local = new ArrayList<>(frame.local);
        frame.local.addAll(Collections.nCopies(pendingSlot - slots, Opcodes.TOP));
        frame.local.addAll(enters ? List.of(Opcodes.INTEGER, BUDGET) : List.of(Opcodes.INTEGER));
    }

    /** A class file may understate how many it uses, and must not be able to overwrite the count. */
    private static int firstUnusedSlot(MethodNode method) {
        int slots = Math.max(method.maxLocals, Type.getArgumentsAndReturnSizes(method.desc) >> 2);
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof VarInsnNode variable) {
                slots = Math.max(slots, variable.var + 2);
            } else if (instruction instanceof IincInsnNode increment) {
                slots = Math.max(slots, increment.var + 1);
            }
        }
        if (slots > Short.MAX_VALUE) {
            throw new IllegalArgumentException("The method leaves no local variable free for metering");
        }
        return slots;
    }
}
