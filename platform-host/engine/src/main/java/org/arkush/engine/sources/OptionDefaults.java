package org.arkush.engine.sources;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.arkush.api.options.Option;
import org.arkush.api.rules.RuleInfo;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Reads the defaults of a house rule's options from its class files, since none of its code may run before the user
 * agrees. It finds a number that is written straight into {@code orElse}, for an option that is kept in a static field.
 */
final class OptionDefaults {
    private static final String OPTION = Type.getDescriptor(Option.class);
    private static final String DRAFT = Type.getInternalName(Option.Draft.class);
    private static final String RETURNS_INFO = "()" + Type.getDescriptor(RuleInfo.class);

    private final Map<String, Number> byField = new HashMap<>();
    private final Set<String> declared = new LinkedHashSet<>();

    private OptionDefaults() {}

    /** Returns the defaults in the order in which the rule declares its options. One that is not found is empty. */
    static List<Optional<Number>> of(String rule, Collection<byte[]> classes) {
        OptionDefaults found = new OptionDefaults();
        for (byte[] bytes : classes) {
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG);
            type.methods.forEach(method -> found.read(method, rule));
        }
        return found.declared.stream()
                .map(field -> Optional.ofNullable(found.byField.get(field)))
                .toList();
    }

    private void read(MethodNode method, String rule) {
        Optional<Number> lastDefault = Optional.empty();
        boolean afterTheRulesId = false;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LdcInsnNode constant) {
                afterTheRulesId |= method.desc.equals(RETURNS_INFO) && constant.cst.equals(rule);
            } else if (instruction instanceof MethodInsnNode call && call.owner.equals(DRAFT)) {
                lastDefault = numberFrom(call.getPrevious());
                // An option that is made in place would shift the numbers of those after it.
                afterTheRulesId = false;
            } else if (instruction instanceof FieldInsnNode field && field.desc.equals(OPTION)) {
                String name = field.owner + "." + field.name;
                if (field.getOpcode() == Opcodes.PUTSTATIC) {
                    lastDefault.ifPresent(value -> byField.put(name, value));
                    lastDefault = Optional.empty();
                } else if (afterTheRulesId) {
                    declared.add(name);
                }
            }
        }
    }

    /** Returns the constant that the instruction pushes or boxes, if that is a number. */
    private static Optional<Number> numberFrom(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof MethodInsnNode call && call.desc.matches("\\([ID]\\)Ljava/lang/(Integer|Double);")) {
            return numberFrom(call.getPrevious());
        } else if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
            return Optional.of(opcode - Opcodes.ICONST_0);
        } else if (opcode == Opcodes.DCONST_0 || opcode == Opcodes.DCONST_1) {
            return Optional.of(opcode - Opcodes.DCONST_0);
        } else if (instruction instanceof IntInsnNode small) {
            return Optional.of(small.operand);
        }
        return instruction instanceof LdcInsnNode constant && constant.cst instanceof Number number
                ? Optional.of(number)
                : Optional.empty();
    }
}
