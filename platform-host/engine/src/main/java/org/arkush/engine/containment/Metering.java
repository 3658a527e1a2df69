package org.arkush.engine.containment;

import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.H_INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites a verified class so that it spends from the {@link Budget}. */
final class Metering {
    private static final Map<Integer, Integer> OPCODE_OF_HANDLE = Map.of(
            H_INVOKEVIRTUAL, INVOKEVIRTUAL,
            H_INVOKESTATIC, INVOKESTATIC,
            H_INVOKEINTERFACE, INVOKEINTERFACE,
            H_NEWINVOKESPECIAL, INVOKESPECIAL);

    private Metering() {}

    /** To be done for every class before their {@link CallGraph} is made. */
    static void prepare(ClassNode type) {
        dropAnnotations(type);
        List.copyOf(type.methods).forEach(method -> turnReferencesIntoLambdas(type, method));
    }

    static byte[] rewrite(ClassNode type, CallGraph calls, Policy policy, int sandbox) {
        type.methods.forEach(method -> MethodMetering.apply(method, calls.planOf(method), policy, sandbox));
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    static boolean isDeclaredIn(ClassNode type, Handle method) {
        return method.getOwner().equals(type.name)
                && type.methods.stream()
                        .anyMatch(own -> own.name.equals(method.getName()) && own.desc.equals(method.getDesc()));
    }

    /** Guice reads annotations, and reading one initialises any enum that it names. So only the harmless ones stay. */
    private static void dropAnnotations(ClassNode type) {
        dropFrom(type.visibleAnnotations);
        type.visibleTypeAnnotations = null;
        type.fields.forEach(field -> {
            dropFrom(field.visibleAnnotations);
            field.visibleTypeAnnotations = null;
        });
        type.methods.forEach(method -> {
            dropFrom(method.visibleAnnotations);
            method.visibleTypeAnnotations = null;
            method.visibleParameterAnnotations = null;
        });
    }

    private static void dropFrom(@Nullable List<AnnotationNode> annotations) {
        if (annotations != null) {
            annotations.removeIf(annotation -> !annotation.desc.matches("L(jakarta/inject|org/arkush/api)/\\w+;"));
        }
    }

    /** A method reference such as {@code String::repeat} would make its call where no metering can be added. */
    private static void turnReferencesIntoLambdas(ClassNode type, MethodNode method) {
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction instanceof InvokeDynamicInsnNode lambda
                    && Verifier.nameOf(lambda.bsm).equals(Verifier.LAMBDA)
                    && lambda.bsmArgs[1] instanceof Handle target
                    && (target.getTag() == H_NEWINVOKESPECIAL || !isDeclaredIn(type, target))) {
                MethodNode body = callOf(target, Type.getArgumentTypes(lambda.desc), type.methods.size(), line);
                type.methods.add(body);
                lambda.bsmArgs = lambda.bsmArgs.clone();
                lambda.bsmArgs[1] =
                        new Handle(H_INVOKESTATIC, type.name, body.name, body.desc, (type.access & ACC_INTERFACE) != 0);
            }
        }
    }

    private static MethodNode callOf(Handle target, Type[] captured, int number, int line) {
        boolean constructs = target.getTag() == H_NEWINVOKESPECIAL;
        Type owner = Type.getObjectType(target.getOwner());
        List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        if (!constructs && target.getTag() != H_INVOKESTATIC) {
            // A captured receiver must be taken as the very type that it was captured as.
            parameters.add(0, Stream.of(captured).findFirst().orElse(owner));
        }
        String descriptor = Type.getMethodDescriptor(
                constructs ? owner : Type.getReturnType(target.getDesc()), parameters.toArray(Type[]::new));
        MethodNode body =
                new MethodNode(ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC, "reference$" + number, descriptor, null, null);
        GeneratorAdapter code = new GeneratorAdapter(body, body.access, body.name, body.desc);
        code.visitLineNumber(line, code.mark());
        if (constructs) {
            code.newInstance(owner);
            code.dup();
        }
        code.loadArgs();
        code.visitMethodInsn(
                Objects.requireNonNull(OPCODE_OF_HANDLE.get(target.getTag())),
                target.getOwner(),
                target.getName(),
                target.getDesc(),
                target.isInterface());
        code.returnValue();
        return body;
    }
}
