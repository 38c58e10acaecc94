package dev.ringside.internal.bytecode;

import java.nio.ByteBuffer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/** Opens class files of any version. */
public final class ClassFiles {
  private static final int MAJOR_VERSION_OFFSET = 6;

  private ClassFiles() {}

  /** Whether these bytes start as a class file does. */
  public static boolean isOne(byte[] bytes) {
    return bytes.length > MAJOR_VERSION_OFFSET + 1 && ByteBuffer.wrap(bytes).getInt() == 0xCAFEBABE;
  }

  /** ASM refuses versions newer than itself, although names and instructions stay as they are. */
  public static ClassReader reader(byte[] bytes) {
    return new ClassReader(
        ByteBuffer.wrap(bytes.clone()).putShort(MAJOR_VERSION_OFFSET, (short) Opcodes.V17).array());
  }

  /** For the path demo/A$B.class this is demo/A. */
  public static String topLevelPathOf(String path) {
    return path.replaceFirst("(?<=[^/$])(\\$[^/]*)?\\.class$", "");
  }

  /** The binary name of the class in a class file. */
  public static String nameOf(byte[] classFile) {
    return reader(classFile).getClassName().replace('/', '.');
  }
}
