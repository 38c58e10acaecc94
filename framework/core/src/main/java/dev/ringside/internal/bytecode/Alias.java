package dev.ringside.internal.bytecode;

import java.lang.reflect.Constructor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * An empty subclass with a chosen name, for where a compiler looks at the name of an object's
 * class. Its parent must be public, and have one public constructor that takes only objects.
 */
public final class Alias<T> {
  private final Class<T> parent;
  private final Constructor<?> constructor;

  /** Defines the subclass, in a loader of its own. */
  public Alias(Class<T> parent, String name) {
    this.parent = parent;
    this.constructor = new Loader(parent).define(name).getConstructors()[0];
  }

  public T newInstance(Object... arguments) {
    try {
      return parent.cast(constructor.newInstance(arguments));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot make a " + constructor.getName(), e);
    }
  }

  private static final class Loader extends ClassLoader {
    private final Class<?> parent;

    Loader(Class<?> parent) {
      super(parent.getClassLoader());
      this.parent = parent;
      parent.getModule().addExports(parent.getPackageName(), getUnnamedModule());
    }

    Class<?> define(String name) {
      Constructor<?> inherited = parent.getConstructors()[0];
      String superName = Type.getInternalName(parent);
      String descriptor = Type.getConstructorDescriptor(inherited);
      int slots = 1 + inherited.getParameterCount();
      ClassWriter type = new ClassWriter(0);
      type.visit(
          Opcodes.V17,
          Opcodes.ACC_PUBLIC | Opcodes.ACC_SUPER,
          name.replace('.', '/'),
          null,
          superName,
          null);
      MethodVisitor code = type.visitMethod(Opcodes.ACC_PUBLIC, "<init>", descriptor, null, null);
      for (int slot = 0; slot < slots; slot++) {
        code.visitVarInsn(Opcodes.ALOAD, slot);
      }
      code.visitMethodInsn(Opcodes.INVOKESPECIAL, superName, "<init>", descriptor, false);
      code.visitInsn(Opcodes.RETURN);
      code.visitMaxs(slots, slots);
      byte[] bytes = type.toByteArray();
      return defineClass(name, bytes, 0, bytes.length);
    }
  }
}
