package dev.ringside.internal.bytecode;

import java.lang.reflect.Method;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A loader with one class of a chosen name, for code that looks a static method up by name. */
public final class Forwarder extends ClassLoader {
  /** The class passes calls on to a public static method that takes and returns only objects. */
  public Forwarder(String className, Method target) {
    super(target.getDeclaringClass().getClassLoader());
    Class<?> owner = target.getDeclaringClass();
    owner.getModule().addExports(owner.getPackageName(), getUnnamedModule());
    String descriptor = Type.getMethodDescriptor(target);
    int slots = target.getParameterCount();
    ClassWriter type = new ClassWriter(0);
    type.visit(
        Opcodes.V17,
        Opcodes.ACC_PUBLIC,
        className.replace('.', '/'),
        null,
        "java/lang/Object",
        null);
    MethodVisitor code =
        type.visitMethod(
            Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, target.getName(), descriptor, null, null);
    for (int slot = 0; slot < slots; slot++) {
      code.visitVarInsn(Opcodes.ALOAD, slot);
    }
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC, Type.getInternalName(owner), target.getName(), descriptor, false);
    code.visitInsn(Opcodes.ARETURN);
    code.visitMaxs(slots, slots);
    byte[] bytes = type.toByteArray();
    defineClass(className, bytes, 0, bytes.length);
  }
}
