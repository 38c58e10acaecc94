package dev.ringside.internal.golden;

import dev.ringside.internal.bytecode.ClassFiles;
import dev.ringside.internal.sourcetree.ModuleLayout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The resource names that stand in a module's compiled tests, and the methods that use them. */
final class NamesInTests {
  private static final Map<ModuleLayout, NamesInTests> BY_MODULE = new ConcurrentHashMap<>();

  private final SortedMap<String, Set<String>> goldens = new TreeMap<>();
  private final Map<String, String> fixtures = new HashMap<>();
  private final Map<String, String> constants = new HashMap<>();

  private final TestCode code = new TestCode();
  private final DeclaredSettings settings = new DeclaredSettings(code);
  final SharedFolders shared = new SharedFolders(code, settings, this::goldenUsers);

  private NamesInTests() {}

  static NamesInTests of(ModuleLayout module) {
    return BY_MODULE.computeIfAbsent(module, unused -> in(module.outputs()));
  }

  static NamesInTests in(List<Path> classFolders) {
    NamesInTests names = new NamesInTests();
    for (Path folder : classFolders) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.filter(one -> one.toString().endsWith(".class")).toList()) {
          names.read(file);
        }
      } catch (IOException e) {
        throw new UncheckedIOException("Cannot read the tests in " + folder, e);
      }
    }
    return names;
  }

  /** The methods that name this as their golden folder. */
  Set<String> goldenUsers(String name) {
    return goldens.getOrDefault(name, Set.of());
  }

  /** The golden folders below this one, each with a method that names it. */
  Map<String, String> goldenUsersBelow(String name) {
    Map<String, String> below = new TreeMap<>();
    goldens
        .subMap(name + "/", name + "/\uFFFF")
        .forEach((folder, users) -> below.put(folder, users.iterator().next()));
    return below;
  }

  Optional<String> fixtureUser(String name) {
    return Optional.ofNullable(fixtures.get(name));
  }

  /** A method that has this name as a string, for whatever purpose. */
  Optional<String> anyUser(String name) {
    return fixtureUser(name).or(() -> Optional.ofNullable(constants.get(name)));
  }

  private void read(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    if (!ClassFiles.isOne(bytes)) {
      return; // A resource that only has the name of a class file.
    }
    ClassReader reader = ClassFiles.reader(bytes);
    String className = dotted(reader.getClassName());
    code.addClass(
        className,
        Stream.concat(Stream.of(reader.getInterfaces()), Stream.ofNullable(reader.getSuperName()))
            .map(NamesInTests::dotted)
            .toList(),
        (reader.getAccess() & Opcodes.ACC_ABSTRACT) == 0);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public void visitInnerClass(
              String name, @Nullable String outer, String simple, int access) {
            if (outer != null && (access & Opcodes.ACC_STATIC) == 0) {
              code.addInnerClass(dotted(name), dotted(outer));
            }
          }

          @Override
          public @Nullable AnnotationVisitor visitAnnotation(String type, boolean visible) {
            return attributes(type, className, false);
          }

          @Override
          public @Nullable MethodVisitor visitMethod(
              int access, String name, String type, String signature, String[] thrown) {
            if ((access & Opcodes.ACC_BRIDGE) != 0) {
              return null; // It only calls the method of its name, and would hide an inherited one.
            }
            String method = UpdatingTest.nameOf(className, name);
            code.addMember(method);
            return new MethodReader(method);
          }
        },
        ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
  }

  private AnnotationVisitor attributes(String type, String user, boolean isOnAMethod) {
    settings.addAnnotation(user, Type.getType(type).getClassName());
    if (isOnAMethod && type.matches(".*Test(Factory|Template)?;")) {
      code.addTest(user);
    }
    return new AnnotationVisitor(Opcodes.ASM9) {
      private @Nullable String array;

      @Override
      public AnnotationVisitor visitArray(String attribute) {
        array = attribute;
        return this;
      }

      @Override
      public void visit(@Nullable String attribute, Object value) {
        String of = attribute == null ? array : attribute;
        if (!type.startsWith("Ldev/ringside/")) {
          shared.addString(asResourceName(value.toString()), user);
          return;
        }
        settings.addAttribute(user, String.valueOf(of), asResourceName(value.toString()));
        if ("expected".equals(of) && isOnAMethod) {
          addGolden(value.toString(), user);
        } else if ("sources".equals(of) || "cases".equals(of)) {
          fixtures.put(asResourceName(value.toString()), user);
        }
      }
    };
  }

  private void addGolden(String text, String user) {
    goldens.computeIfAbsent(asResourceName(text), name -> new TreeSet<>()).add(user);
  }

  private static String dotted(String internalName) {
    return internalName.replace('/', '.');
  }

  private static String asResourceName(String text) {
    return text.replaceAll("^(src/test/resources)?/|/$", "");
  }

  private final class MethodReader extends MethodVisitor {
    private final String user;

    /** The string that was loaded right after a call that gave an assertion on a compilation. */
    private @Nullable String firstArgument;

    private boolean followsAnAssertion;
    private @Nullable String justLoaded;

    /** The last string that may still go into a field. */
    private @Nullable String unstored;

    MethodReader(String user) {
      super(Opcodes.ASM9);
      this.user = user;
    }

    @Override
    public @Nullable AnnotationVisitor visitAnnotation(String type, boolean visible) {
      return attributes(type, user, true);
    }

    @Override
    public void visitLdcInsn(Object value) {
      if (value instanceof String text) {
        constants.putIfAbsent(asResourceName(text), user);
        shared.addString(asResourceName(text), user);
        justLoaded = text;
        unstored = text;
        firstArgument = followsAnAssertion ? text : firstArgument;
      }
      followsAnAssertion = false;
    }

    @Override
    public void visitVarInsn(int opcode, int variable) {
      followsAnAssertion = false;
      justLoaded = null;
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String type) {
      String field = dotted(owner) + "." + name + ":";
      if (opcode == Opcodes.GETSTATIC || opcode == Opcodes.GETFIELD) {
        code.addUse(user, field);
      } else if (unstored != null) {
        shared.addString(asResourceName(unstored), field);
        unstored = null;
      }
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String type, Handle by, Object... arguments) {
      firstArgument = null; // The value of a string concatenation is not known here.
      for (Object argument : arguments) {
        if (argument instanceof Handle target) {
          code.addUse(user, UpdatingTest.nameOf(dotted(target.getOwner()), target.getName()));
        }
      }
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String type, boolean isInterface) {
      code.addUse(user, dotted(owner) + "." + name);
      if (name.equals("matchesGoldenFolder") && firstArgument != null && takesAString(type)) {
        addGolden(firstArgument, user);
      } else if (name.equals("matchesGoldenFolder")) {
        shared.addIndirectCheck(user);
      } else if (name.startsWith("fromResource") && justLoaded != null) {
        fixtures.put(asResourceName(justLoaded), user);
      }
      justLoaded = null;
      followsAnAssertion = type.matches(".*\\)Ldev/ringside/\\w+/Compilation(Assert|Subject);");
      if (followsAnAssertion || !owner.endsWith("/SourceComparison")) {
        firstArgument = null;
      }
    }

    private static boolean takesAString(String methodType) {
      return Type.getArgumentTypes(methodType)[0].equals(Type.getType(String.class));
    }
  }
}
