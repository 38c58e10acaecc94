package dev.ringside.internal.bytecode;

import dev.ringside.internal.resources.TestLoader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Finds code that reads a static variable, which has a value of its own in each JVM. */
public final class StaticReads {
  private static final Map<String, Optional<String>> BY_METHOD = new ConcurrentHashMap<>();

  private StaticReads() {}

  /** The first static field that is not final and that a method's own body reads. */
  public static Optional<String> firstIn(String className, String method, String descriptor) {
    return BY_METHOD.computeIfAbsent(
        className + "." + method + descriptor, unused -> search(className, method, descriptor));
  }

  private static Optional<String> search(String className, String method, String descriptor) {
    List<String> variables = new ArrayList<>();
    MethodVisitor body =
        new MethodVisitor(Opcodes.ASM9) {
          @Override
          public void visitFieldInsn(int opcode, String owner, String name, String type) {
            if (opcode == Opcodes.GETSTATIC && isVariable(owner, name)) {
              variables.add(owner.replace('/', '.') + "." + name);
            }
          }
        };
    visit(
        className,
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public @Nullable MethodVisitor visitMethod(
              int access, String name, String type, String signature, String[] thrown) {
            return name.equals(method) && type.equals(descriptor) ? body : null;
          }
        });
    return variables.stream().findFirst();
  }

  private static boolean isVariable(String owner, String name) {
    List<Boolean> declared = new ArrayList<>();
    List<String> parent = new ArrayList<>();
    visit(
        owner,
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public void visit(
              int version,
              int access,
              String self,
              String signature,
              String superName,
              String[] all) {
            if (superName != null) {
              parent.add(superName);
            }
          }

          @Override
          public @Nullable FieldVisitor visitField(
              int access, String field, String type, String signature, Object value) {
            if (field.equals(name)) {
              declared.add((access & Opcodes.ACC_FINAL) == 0);
            }
            return null;
          }
        });
    return declared.isEmpty()
        ? !parent.isEmpty() && isVariable(parent.get(0), name)
        : declared.get(0);
  }

  /** A class without a file cannot reach another JVM at all, which shows when that is tried. */
  static void visit(String className, ClassVisitor visitor) {
    String path = className.replace('.', '/') + ".class";
    try (InputStream file = TestLoader.get().getResourceAsStream(path)) {
      if (file != null) {
        ClassFiles.reader(file.readAllBytes()).accept(visitor, ClassReader.SKIP_DEBUG);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + path, e);
    }
  }
}
