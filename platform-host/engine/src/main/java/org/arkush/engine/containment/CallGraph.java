package org.arkush.engine.containment;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.MULTIANEWARRAY;
import static org.objectweb.asm.Opcodes.NEWARRAY;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * Works out what each of a plugin's methods costs, and who pays for it. Finding the thread's {@link Budget} in every
 * small helper would make a search several times slower, so a helper that is only called directly is paid for by its
 * callers. A method pays for itself if the host can call it, or if it can recurse.
 */
final class CallGraph {
    /** A call of unknown code takes about as long as this many plain instructions. */
    private static final int STEPS_FOR_A_CALL = 64;

    private static final int STEPS_FOR_A_LOOP = 24;

    /**
     * How one method is metered.
     *
     * @param steps of one pass through it, with the helpers that it pays for
     * @param loops the steps of one turn, by the instruction that jumps back
     * @param entered whether it pays for itself as it starts
     * @param settles whether it pays on returning what its loops have run up since they last paid
     * @param leavesUnpaid whether a few turns of a loop, its own or a helper's, may go unpaid
     * @param trivial whether it only computes, with no loop, array or call of unknown code
     */
    record Plan(
            int steps,
            Map<AbstractInsnNode, Integer> loops,
            boolean entered,
            boolean settles,
            boolean leavesUnpaid,
            boolean trivial) {}

    private static final Plan UNKNOWN = new Plan(STEPS_FOR_A_CALL, Map.of(), false, false, false, false);

    private static final Plan VALUE_CALL = new Plan(STEPS_FOR_A_CALL / 8, Map.of(), false, false, false, true);

    /** The methods that no subclass can override, by their class, name and descriptor. */
    private final Map<String, MethodNode> direct = new HashMap<>();

    private final Set<MethodNode> calledFromOutside = new HashSet<>();
    private final Set<MethodNode> started = new HashSet<>();
    private final Set<MethodNode> recursive = new HashSet<>();
    private final Map<MethodNode, Plan> plans = new HashMap<>();

    private final Policy policy;

    CallGraph(Policy policy) {
        this.policy = policy;
    }

    private static Stream<LabelNode> targetsOf(AbstractInsnNode instruction) {
        if (instruction instanceof JumpInsnNode jump) {
            return Stream.of(jump.label);
        } else if (instruction instanceof TableSwitchInsnNode table) {
            return Stream.concat(Stream.of(table.dflt), table.labels.stream());
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            return Stream.concat(Stream.of(lookup.dflt), lookup.labels.stream());
        }
        return Stream.empty();
    }

    void add(ClassNode type) {
        Set<Member> lambdas = new HashSet<>();
        type.methods.forEach(method -> method.instructions.forEach(instruction -> {
            if (instruction instanceof InvokeDynamicInsnNode lambda
                    && Verifier.nameOf(lambda.bsm).equals(Verifier.LAMBDA)
                    && lambda.bsmArgs[1] instanceof Handle body) {
                lambdas.add(new Member(body.getName(), body.getDesc()));
            }
        }));
        for (MethodNode method : type.methods) {
            Member member = new Member(method.name, method.desc);
            boolean virtual = (method.access & (ACC_STATIC | ACC_PRIVATE)) == 0 && !member.isConstructor();
            boolean open = virtual && (type.access & ACC_FINAL) == 0;
            if (!open) {
                direct.put(type.name + "." + method.name + method.desc, method);
            }
            if (open || (virtual && policy.overrides(type.name, member)) || lambdas.contains(member)) {
                calledFromOutside.add(method);
            }
        }
    }

    /** Every class must have been added, and no method rewritten, before a plan is first asked for. */
    Plan planOf(MethodNode method) {
        Plan known = plans.get(method);
        if (known != null) {
            return known;
        } else if (!started.add(method)) {
            recursive.add(method);
            return UNKNOWN;
        }
        Map<LabelNode, Integer> stepsBefore = new HashMap<>();
        Map<AbstractInsnNode, Integer> loops = new HashMap<>();
        int steps = 0;
        boolean trivial = method.tryCatchBlocks.isEmpty();
        boolean helpersLeaveUnpaid = false;
        for (AbstractInsnNode instruction : method.instructions) {
            int opcode = instruction.getOpcode();
            Optional<Plan> callee = calleeOf(instruction);
            steps += (opcode < 0 ? 0 : 1) + callee.map(Plan::steps).orElse(0);
            trivial &= callee.map(Plan::trivial)
                    .orElse(opcode != NEWARRAY && opcode != ANEWARRAY && opcode != MULTIANEWARRAY);
            helpersLeaveUnpaid |= callee.map(Plan::leavesUnpaid).orElse(false);
            if (instruction instanceof LabelNode label) {
                stepsBefore.put(label, steps);
            }
            int upToHere = steps;
            targetsOf(instruction)
                    .flatMap(target -> Stream.ofNullable(stepsBefore.get(target)))
                    .min(Integer::compare)
                    .ifPresent(start -> loops.put(instruction, upToHere - start + STEPS_FOR_A_LOOP));
        }
        trivial &= loops.isEmpty();
        boolean entered = recursive.contains(method)
                || (calledFromOutside.contains(method) && !trivial)
                || steps > Budget.MOST_PENDING_STEPS;
        // What goes unpaid would multiply from loop to loop, so only the innermost may leave any.
        boolean settles = !loops.isEmpty() && (entered || helpersLeaveUnpaid);
        Plan plan =
                new Plan(steps, loops, entered, settles, !settles && (helpersLeaveUnpaid || !loops.isEmpty()), trivial);
        plans.put(method, plan);
        return plan;
    }

    /** What the caller is to pay for, if this is a call. */
    private Optional<Plan> calleeOf(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            MethodNode helper = direct.get(call.owner + "." + call.name + call.desc);
            if (helper == null) {
                return Optional.of(
                        policy.computesOnValues(call.owner, new Member(call.name, call.desc)) ? VALUE_CALL : UNKNOWN);
            }
            Plan plan = planOf(helper);
            return Optional.of(plan.entered() ? UNKNOWN : plan);
        }
        return instruction instanceof InvokeDynamicInsnNode ? Optional.of(UNKNOWN) : Optional.empty();
    }
}
