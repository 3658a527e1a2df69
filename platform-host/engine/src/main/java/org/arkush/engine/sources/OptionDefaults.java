package org.arkush.engine.sources;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.options.Option;
import org.arkush.api.rules.RuleInfo;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Reads the defaults of a house rule's options from its class files, since none of its code may run before the user
 * agrees. It finds a number that is written straight into {@code orElse}, for an option that is kept in a static field.
 */
final class OptionDefaults {
    private static final String OPTION = Type.getDescriptor(Option.class);
    private static final String DRAFT = Type.getInternalName(Option.Draft.class);
    private static final String RETURNS_INFO = "()" + Type.getDescriptor(RuleInfo.class);

    private final String rule;
    private final Map<String, Number> byField = new HashMap<>();
    private final List<String> declaredFields = new ArrayList<>();

    private OptionDefaults(String rule) {
        this.rule = rule;
    }

    /** Returns the defaults in the order in which the rule declares its options. One that is not found is empty. */
    static List<Optional<Number>> of(String rule, Collection<byte[]> classes) {
        OptionDefaults found = new OptionDefaults(rule);
        ClassVisitor methods = new ClassVisitor(Opcodes.ASM9) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                return found.new MethodReader(type.equals(RETURNS_INFO));
            }
        };
        classes.forEach(bytes -> new ClassReader(bytes).accept(methods, ClassReader.SKIP_DEBUG));
        return found.declaredFields.stream()
                .map(field -> Optional.ofNullable(found.byField.get(field)))
                .toList();
    }

    private final class MethodReader extends MethodVisitor {
        /** What the last instruction pushed, if that was a number. */
        private Optional<Number> number = Optional.empty();

        private Optional<Number> lastDefault = Optional.empty();
        private final boolean isInfo;

        /** Whether this method is the rule's {@code info()}, and has already loaded the rule's id. */
        private boolean declaring;

        MethodReader(boolean isInfo) {
            super(Opcodes.ASM9);
            this.isInfo = isInfo;
        }

        @Override
        public void visitInsn(int opcode) {
            if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
                number = Optional.of(opcode - Opcodes.ICONST_0);
            } else if (opcode == Opcodes.DCONST_0 || opcode == Opcodes.DCONST_1) {
                number = Optional.of(opcode - Opcodes.DCONST_0);
            } else {
                number = Optional.empty();
            }
        }

        @Override
        public void visitIntInsn(int opcode, int operand) {
            number = Optional.of(operand);
        }

        @Override
        public void visitLdcInsn(Object value) {
            number = value instanceof Number known ? Optional.of(known) : Optional.empty();
            declaring |= isInfo && value.equals(rule);
        }

        @Override
        public void visitVarInsn(int opcode, int variable) {
            number = Optional.empty();
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String type) {
            number = Optional.empty();
            if (type.equals(OPTION) && opcode == Opcodes.PUTSTATIC) {
                lastDefault.ifPresent(value -> byField.put(owner + "." + name, value));
                lastDefault = Optional.empty();
            } else if (type.equals(OPTION) && declaring && !declaredFields.contains(owner + "." + name)) {
                declaredFields.add(owner + "." + name);
            }
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String type, boolean onInterface) {
            if (owner.equals(DRAFT)) {
                lastDefault = number;
                // An option that is made in place would shift the numbers of those after it.
                declaring = false;
            }
            if (!type.matches("\\([ID]\\)Ljava/lang/(Integer|Double);")) {
                number = Optional.empty();
            }
        }
    }
}
