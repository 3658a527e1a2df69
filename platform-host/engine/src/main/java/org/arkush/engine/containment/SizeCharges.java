package org.arkush.engine.containment;

import static java.util.stream.Collectors.toSet;
import static org.arkush.engine.containment.Instructions.callBudget;
import static org.arkush.engine.containment.Instructions.list;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.T_BOOLEAN;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.engine.containment.AllowList.Charges;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes a method pay beforehand for its arrays, and for the JDK's work, by their size.
 *
 * @param pendingSlot the local variable with the steps that are yet to be paid
 * @param firstSpareSlot from where on local variables are free to hold a call's arguments for a moment
 */
record SizeCharges(InsnList code, Policy policy, int pendingSlot, int firstSpareSlot) {
    private static final String SAFE_CALLS = Type.getInternalName(SafeCalls.class);
    private static final Set<Member> REPLACEMENTS = Stream.of(SafeCalls.class.getMethods())
            .map(method -> new Member(method.getName(), Type.getMethodDescriptor(method)))
            .collect(toSet());

    /** By the operand of NEWARRAY, from boolean to long. */
    private static final List<Integer> BYTES_OF_PRIMITIVES = List.of(1, 2, 4, 8, 1, 2, 4, 8);

    void addTo(AbstractInsnNode instruction) {
        if (instruction instanceof IntInsnNode array && array.getOpcode() == NEWARRAY) {
            chargeArray(array, 1, BYTES_OF_PRIMITIVES.get(array.operand - T_BOOLEAN));
        } else if (instruction.getOpcode() == ANEWARRAY) {
            chargeArray(instruction, 1, Long.BYTES);
        } else if (instruction instanceof MultiANewArrayInsnNode array) {
            chargeArray(array, array.dims, 2 * Long.BYTES);
        } else if (instruction instanceof InvokeDynamicInsnNode concat
                && concat.bsm.getName().startsWith("makeConcat")) {
            chargeCall(concat, concat.desc, Charges.marked("*"));
        } else if (instruction instanceof MethodInsnNode call) {
            Member member = new Member(call.name, call.desc);
            policy.foreignDeclarer(call.owner, member).ifPresent(declarer -> meter(call, declarer, member));
        }
    }

    private void meter(MethodInsnNode call, TypeInfo declarer, Member member) {
        boolean isStatic = call.getOpcode() == INVOKESTATIC;
        String descriptor = isStatic ? call.desc : "(L" + declarer.name() + ";" + call.desc.substring(1);
        boolean listed = declarer.origin() == TypeInfo.Origin.OTHER;
        if ((listed || !isStatic) && REPLACEMENTS.contains(new Member(call.name, descriptor))) {
            code.set(call, new MethodInsnNode(INVOKESTATIC, SAFE_CALLS, call.name, descriptor));
        } else if (listed) {
            Charges charges = policy.listing(declarer, member).orElseThrow();
            chargeCall(call, call.desc, isStatic ? charges.withoutReceiver() : charges);
            if (charges.stream()) {
                Type stream = Type.getReturnType(call.desc);
                code.insert(
                        call,
                        new MethodInsnNode(
                                INVOKESTATIC, SAFE_CALLS, "metered", Type.getMethodDescriptor(stream, stream)));
            }
        }
    }

    private void chargeCall(AbstractInsnNode call, String descriptor, Charges charges) {
        if (!charges.receiver() && !charges.arguments() && !charges.sizes()) {
            return;
        }
        Type[] arguments = Type.getArgumentTypes(descriptor);
        InsnList before = storeAll(List.of(arguments));
        if (charges.receiver()) {
            before.add(payForTopOfStack("traverse", "Ljava/lang/Object;"));
        }
        for (int index = 0; index < arguments.length; index++) {
            before.add(new VarInsnNode(arguments[index].getOpcode(ILOAD), spareSlot(index)));
            if (charges.arguments() && arguments[index].getSort() >= Type.ARRAY) {
                before.add(payForTopOfStack("traverse", "Ljava/lang/Object;"));
            } else if (charges.sizes() && arguments[index].getSort() == Type.INT) {
                before.add(payForTopOfStack("reserve", "I"));
            }
        }
        code.insertBefore(call, before);
    }

    private void chargeArray(AbstractInsnNode creation, int dimensions, int bytesEach) {
        InsnList before = storeAll(Collections.nCopies(dimensions, Type.INT_TYPE));
        before.add(new LdcInsnNode((long) bytesEach));
        for (int index = 0; index < dimensions; index++) {
            before.add(list(new VarInsnNode(ILOAD, spareSlot(index)), callBudget("times", "(JI)J")));
        }
        before.add(pay("allocate", "J"));
        for (int index = 0; index < dimensions; index++) {
            before.add(new VarInsnNode(ILOAD, spareSlot(index)));
        }
        code.insertBefore(creation, before);
    }

    /** Moves values from the stack into spare local variables. */
    private InsnList storeAll(List<Type> values) {
        InsnList stores = new InsnList();
        for (int index = values.size() - 1; index >= 0; index--) {
            stores.add(new VarInsnNode(values.get(index).getOpcode(ISTORE), spareSlot(index)));
        }
        return stores;
    }

    private int spareSlot(int index) {
        return firstSpareSlot + 2 * index;
    }

    /** Leaves the value on the stack. */
    private InsnList payForTopOfStack(String method, String parameter) {
        InsnList instructions = pay(method, parameter);
        instructions.insert(new InsnNode(DUP));
        return instructions;
    }

    private InsnList pay(String method, String parameter) {
        return list(
                new VarInsnNode(ILOAD, pendingSlot),
                callBudget(method, "(" + parameter + "I)I"),
                new VarInsnNode(ISTORE, pendingSlot));
    }
}
