package dev.ringside.internal.bytecode;

import com.google.common.primitives.Primitives;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Finds the static variables through which others can configure a class: the flags, numbers and
 * texts that its code reads, and does not itself change while it works.
 */
public final class StaticSettings {
  private static final ClassValue<List<Field>> BY_CLASS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          return search(type);
        }
      };

  private record Variable(String owner, String name) {}

  private StaticSettings() {}

  /** The fields are accessible, and their classes are initialised. */
  public static List<Field> of(Class<?> type) {
    return BY_CLASS.get(type);
  }

  private static List<Field> search(Class<?> type) {
    Set<Variable> read = new LinkedHashSet<>();
    Set<Variable> changed = new HashSet<>();
    ClassVisitor uses =
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public MethodVisitor visitMethod(
              int access, String method, String descriptor, String signature, String[] thrown) {
            boolean configures =
                method.startsWith("<")
                    || (access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == Opcodes.ACC_STATIC;
            return new MethodVisitor(Opcodes.ASM9) {
              @Override
              public void visitFieldInsn(int opcode, String owner, String name, String kind) {
                if (opcode == Opcodes.GETSTATIC) {
                  read.add(new Variable(owner, name));
                } else if (opcode == Opcodes.PUTSTATIC && !configures) {
                  changed.add(new Variable(owner, name));
                }
              }
            };
          }
        };
    for (Class<?> one = type; one.getClassLoader() != null; one = one.getSuperclass()) {
      StaticReads.visit(one.getName(), uses);
    }
    read.removeAll(changed);
    return read.stream().flatMap(variable -> settingFor(variable, type).stream()).toList();
  }

  private static Optional<Field> settingFor(Variable variable, Class<?> user) {
    try {
      Class<?> owner =
          Class.forName(variable.owner().replace('/', '.'), false, user.getClassLoader());
      for (; owner != null; owner = owner.getSuperclass()) {
        for (Field field : owner.getDeclaredFields()) {
          if (field.getName().equals(variable.name())) {
            return isASetting(field) ? Optional.of(field) : Optional.empty();
          }
        }
      }
    } catch (ReflectiveOperationException | LinkageError ignored) {
      // The class belongs to an optional library, which the code does without.
    }
    return Optional.empty();
  }

  private static boolean isASetting(Field field) throws ClassNotFoundException {
    Class<?> type = Primitives.unwrap(field.getType());
    if (Modifier.isFinal(field.getModifiers())
        || !(type.isPrimitive() || type.isEnum() || type == String.class)
        || !field.trySetAccessible()) {
      return false;
    }
    Class<?> owner = field.getDeclaringClass();
    Class.forName(owner.getName(), true, owner.getClassLoader());
    return true;
  }
}
