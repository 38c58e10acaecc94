package dev.ringside.internal.bytecode;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.TypePath;
import org.objectweb.asm.signature.SignatureReader;
import org.objectweb.asm.signature.SignatureVisitor;

/**
 * The classes that a class file names, by their binary names.
 *
 * @param exposed those in what other classes can see of it: supertypes, annotations, and the types
 *     of members that are not private
 * @param hidden those in its code and its private members
 * @param isSourceOnlyAnnotation whether it is an annotation that leaves no trace in its users
 * @param showsConstants whether it has a constant that other classes can inline
 */
public record ClassUses(
    Set<String> exposed,
    Set<String> hidden,
    boolean isSourceOnlyAnnotation,
    boolean showsConstants) {
  private static final int CLASS_CONSTANT = 7;

  public static ClassUses of(byte[] classFile) {
    ClassReader reader = ClassFiles.reader(classFile);
    Scanner scanner = new Scanner();
    reader.accept(scanner, ClassReader.SKIP_FRAMES);
    char[] buffer = new char[reader.getMaxStringLength()];
    for (int i = 1; i < reader.getItemCount(); i++) {
      int item = reader.getItem(i);
      if (item > 0 && reader.readByte(item - 1) == CLASS_CONSTANT) {
        scanner.hidden.add(Type.getObjectType(reader.readUTF8(item, buffer)).getDescriptor());
      }
    }
    return new ClassUses(
        scanner.exposed.names, scanner.hidden.names, scanner.isSourceOnly, scanner.showsConstants);
  }

  /** Collects the classes in descriptors, signatures and annotations' values. */
  private static final class Names extends AnnotationVisitor {
    final Set<String> names = new HashSet<>();

    Names() {
      super(Opcodes.ASM9);
    }

    /** A descriptor is a signature without generics. */
    void add(@Nullable String signature) {
      if (signature == null) {
        return;
      }
      SignatureVisitor collector =
          new SignatureVisitor(Opcodes.ASM9) {
            @Override
            public void visitClassType(String name) {
              names.add(name.replace('/', '.'));
            }
          };
      if (signature.startsWith("(") || signature.startsWith("<") || signature.startsWith("L")) {
        new SignatureReader(signature).accept(collector);
      } else {
        new SignatureReader(signature).acceptType(collector);
      }
    }

    Names annotation(String descriptor) {
      add(descriptor);
      return this;
    }

    @Override
    public void visit(@Nullable String name, Object value) {
      if (value instanceof Type type) {
        add(type.getDescriptor());
      }
    }

    @Override
    public AnnotationVisitor visitArray(@Nullable String name) {
      return this;
    }

    @Override
    public AnnotationVisitor visitAnnotation(@Nullable String name, String descriptor) {
      return annotation(descriptor);
    }
  }

  private static final class Scanner extends ClassVisitor {
    final Names exposed = new Names();
    final Names hidden = new Names();
    boolean isSourceOnly;
    boolean showsConstants;

    Scanner() {
      super(Opcodes.ASM9);
    }

    @Override
    public void visit(
        int version,
        int access,
        String name,
        @Nullable String signature,
        @Nullable String superName,
        String[] interfaces) {
      exposed.add(signature);
      if (superName != null) {
        exposed.add("L" + superName + ";");
      }
      for (String implemented : interfaces) {
        exposed.add("L" + implemented + ";");
      }
    }

    @Override
    public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
      if (!descriptor.equals("Ljava/lang/annotation/Retention;")) {
        return exposed.annotation(descriptor);
      }
      return new AnnotationVisitor(Opcodes.ASM9) {
        @Override
        public void visitEnum(String name, String type, String policy) {
          isSourceOnly = policy.equals("SOURCE");
        }
      };
    }

    @Override
    public FieldVisitor visitField(
        int access, String name, String type, @Nullable String signature, @Nullable Object value) {
      Names names = ofMember(access, type, signature);
      showsConstants |= value != null && (access & Opcodes.ACC_PRIVATE) == 0;
      return new FieldVisitor(Opcodes.ASM9) {
        @Override
        public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
          return names.annotation(descriptor);
        }

        @Override
        public AnnotationVisitor visitTypeAnnotation(
            int target, @Nullable TypePath path, String descriptor, boolean visible) {
          return names.annotation(descriptor);
        }
      };
    }

    @Override
    public MethodVisitor visitMethod(
        int access,
        String name,
        String type,
        @Nullable String signature,
        String @Nullable [] exceptions) {
      Names names = ofMember(access, type, signature);
      return new MethodVisitor(Opcodes.ASM9) {
        @Override
        public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
          return names.annotation(descriptor);
        }

        @Override
        public AnnotationVisitor visitParameterAnnotation(
            int parameter, String descriptor, boolean visible) {
          return names.annotation(descriptor);
        }

        @Override
        public AnnotationVisitor visitTypeAnnotation(
            int target, @Nullable TypePath path, String descriptor, boolean visible) {
          return names.annotation(descriptor);
        }

        @Override
        public void visitLocalVariable(
            String local,
            String descriptor,
            @Nullable String generic,
            Label from,
            Label to,
            int slot) {
          hidden.add(descriptor);
          hidden.add(generic);
        }
      };
    }

    private Names ofMember(int access, String descriptor, @Nullable String signature) {
      Names names = (access & Opcodes.ACC_PRIVATE) == 0 ? exposed : hidden;
      names.add(descriptor);
      names.add(signature);
      return names;
    }
  }
}
