package org.arkush.engine.containment;

/** A field, method or constructor, with the JVM's descriptor of its type. */
record Member(String name, String descriptor) {
    boolean isField() {
        return !descriptor.startsWith("(");
    }

    boolean isConstructor() {
        return name.equals("<init>");
    }
}
