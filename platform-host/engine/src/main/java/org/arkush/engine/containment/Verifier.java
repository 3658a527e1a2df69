package org.arkush.engine.containment;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_NATIVE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNCHRONIZED;
import static org.objectweb.asm.Opcodes.H_GETFIELD;
import static org.objectweb.asm.Opcodes.H_INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.H_INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.MONITORENTER;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.V1_8;

import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Reads one class for all that a contained plugin may not do. */
final class Verifier {
    static final String LAMBDA = "java/lang/invoke/LambdaMetafactory.metafactory";
    private static final String RECORD = "java/lang/runtime/ObjectMethods.bootstrap";
    private static final Set<String> CONCATENATIONS_AND_SWITCHES = Set.of(
            "java/lang/invoke/StringConcatFactory.makeConcat",
            "java/lang/invoke/StringConcatFactory.makeConcatWithConstants",
            "java/lang/runtime/SwitchBootstraps.typeSwitch",
            "java/lang/runtime/SwitchBootstraps.enumSwitch");

    private final ClassNode type;
    private final Policy policy;
    private final Set<Violation> found = new LinkedHashSet<>();
    private final String file;
    private String place;

    private Verifier(ClassNode type, Policy policy) {
        this.type = type;
        this.policy = policy;
        this.file = Objects.requireNonNullElse(type.sourceFile, spelled(type.name));
        this.place = file;
    }

    static Set<Violation> violationsIn(ClassNode type, Policy policy) {
        Verifier verifier = new Verifier(type, policy);
        verifier.checkDeclaration();
        type.fields.forEach(verifier::check);
        type.methods.forEach(verifier::check);
        return verifier.found;
    }

    static String nameOf(Handle handle) {
        return handle.getOwner() + "." + handle.getName();
    }

    private void checkDeclaration() {
        // Older class files have subroutines and lack the frames that metering relies on.
        if ((type.version & 0xFFFF) < V1_8) {
            refuse(spelled(type.name), "old-class");
        }
        Stream.concat(Stream.of(type.superName), type.interfaces.stream()).forEach(this::checkType);
        policy.interfaceMembersOf(type.name)
                .forEach(member -> policy.forbiddenAbove(type.name, member).ifPresent(by -> refuse(by, member)));
    }

    private void check(FieldNode field) {
        if ((field.access & (ACC_STATIC | ACC_FINAL)) == ACC_STATIC) {
            refuse(spelled(type.name) + "." + field.name, "static");
        }
    }

    private void check(MethodNode method) {
        place = Stream.of(method.instructions.toArray())
                .flatMap(each -> each instanceof LineNumberNode first ? Stream.of(placeOf(first)) : Stream.empty())
                .findFirst()
                .orElse(file);
        if ((method.access & ACC_NATIVE) != 0) {
            refuse("native " + method.name, "native");
        } else if ((method.access & ACC_SYNCHRONIZED) != 0) {
            refuse("synchronized", "threads");
        } else if (method.name.equals("finalize") && method.desc.equals("()V")) {
            refuse("finalize", "finalizer");
        }
        method.instructions.forEach(instruction -> check(instruction, method));
    }

    private void check(AbstractInsnNode instruction, MethodNode method) {
        if (instruction instanceof LineNumberNode line) {
            place = placeOf(line);
        } else if (instruction instanceof MethodInsnNode call) {
            checkMember(call.owner, new Member(call.name, call.desc));
        } else if (instruction instanceof FieldInsnNode field) {
            checkMember(field.owner, new Member(field.name, field.desc));
            if (field.getOpcode() == PUTSTATIC && !method.name.equals("<clinit>")) {
                refuse(spelled(field.owner) + "." + field.name, "static");
            }
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            check(dynamic);
        } else if (instruction instanceof LdcInsnNode constant) {
            checkConstant(constant.cst);
        } else if (instruction instanceof TypeInsnNode made && made.getOpcode() == NEW) {
            checkType(made.desc);
        } else if (instruction.getOpcode() == MONITORENTER) {
            refuse("synchronized", "threads");
        }
    }

    /** Only what javac makes of lambdas, records, string concatenation and switches. */
    private void check(InvokeDynamicInsnNode dynamic) {
        String bootstrap = nameOf(dynamic.bsm);
        if (bootstrap.equals(LAMBDA)) {
            checkType(Type.getReturnType(dynamic.desc).getInternalName());
        } else if (!bootstrap.equals(RECORD) && !CONCATENATIONS_AND_SWITCHES.contains(bootstrap)) {
            refuse(spelled(bootstrap), bootstrap.endsWith(".altMetafactory") ? "lambda" : "reflection");
            return;
        }
        for (Object argument : dynamic.bsmArgs) {
            if (argument instanceof Handle handle && isUsual(handle, bootstrap)) {
                checkMember(handle.getOwner(), new Member(handle.getName(), handle.getDesc()));
            } else if (!isEnumLabel(argument)) {
                checkConstant(argument);
            }
        }
    }

    private boolean isUsual(Handle handle, String bootstrap) {
        if (bootstrap.equals(LAMBDA)) {
            return handle.getTag() == H_INVOKESPECIAL
                    ? Metering.isDeclaredIn(type, handle)
                    : handle.getTag() >= H_INVOKEVIRTUAL;
        }
        return bootstrap.equals(RECORD) && handle.getTag() == H_GETFIELD;
    }

    /** A switch over a sealed type names an enum's constant as {@code EnumDesc.of(ClassDesc.of("Colour"), "RED")}. */
    private boolean isEnumLabel(Object argument) {
        return isCallOf("java/lang/Enum$EnumDesc.of", argument, 2)
                && ((ConstantDynamic) argument).getBootstrapMethodArgument(1) instanceof ConstantDynamic owner
                && isCallOf("java/lang/constant/ClassDesc.of", owner, 1)
                && owner.getBootstrapMethodArgument(1) instanceof String name
                && policy.forbidden(name.replace('.', '/')).isEmpty()
                && ((ConstantDynamic) argument).getBootstrapMethodArgument(2) instanceof String;
    }

    private static boolean isCallOf(String method, Object argument, int parameters) {
        return argument instanceof ConstantDynamic constant
                && nameOf(constant.getBootstrapMethod()).equals("java/lang/invoke/ConstantBootstraps.invoke")
                && constant.getBootstrapMethodArgumentCount() == parameters + 1
                && constant.getBootstrapMethodArgument(0) instanceof Handle called
                && nameOf(called).equals(method);
    }

    private void checkConstant(Object constant) {
        if (constant instanceof Type named && named.getSort() != Type.METHOD) {
            checkType(named.getInternalName());
        } else if (constant instanceof Handle handle) {
            refuse(spelled(nameOf(handle)), "reflection");
        } else if (constant instanceof ConstantDynamic dynamic) {
            refuse(spelled(nameOf(dynamic.getBootstrapMethod())), "reflection");
        }
    }

    private void checkType(String name) {
        policy.forbidden(name).ifPresent(other -> found.add(Violation.using(place, spelled(name), other.origin())));
    }

    private void checkMember(String owner, Member member) {
        policy.forbidden(owner, member).ifPresent(by -> refuse(by, member));
    }

    private void refuse(TypeInfo declarer, Member member) {
        String owner = spelled(declarer.name());
        found.add(Violation.using(
                place, member.isConstructor() ? owner : owner + "." + member.name(), declarer.origin()));
    }

    private void refuse(String what, String advice) {
        found.add(new Violation(place, what, advice));
    }

    private String placeOf(LineNumberNode line) {
        return file + ":" + line.line;
    }

    private static String spelled(String internalName) {
        return internalName.replace('/', '.').replace('$', '.');
    }
}
