package dev.ringside.internal.recording;

import com.google.common.primitives.Bytes;
import dev.ringside.result.ProcessorId;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import javax.annotation.processing.Processor;

/**
 * Makes empty subclasses with a chosen name, each in a loader of its own. A recording processor
 * gets the real processor's name, since compilers put that name into their warnings.
 */
final class Alias extends ClassLoader {
  private static final ClassValue<Constructor<?>> ALIASES =
      new ClassValue<>() {
        @Override
        protected Constructor<?> computeValue(Class<?> real) {
          return of(RecordingProcessor.class, real.getName());
        }
      };

  private Alias() {
    super(Alias.class.getClassLoader());
    Alias.class.getModule().addExports(Alias.class.getPackageName(), getUnnamedModule());
  }

  static RecordingProcessor record(Processor real, ProcessorId id, Recorder recorder) {
    try {
      return (RecordingProcessor) ALIASES.get(real.getClass()).newInstance(real, id, recorder);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot watch " + id.className(), e);
    }
  }

  /** The constructor of a new subclass. The parent has one, which takes at most three objects. */
  static Constructor<?> of(Class<?> parent, String name) {
    return new Alias().define(parent, name).getConstructors()[0];
  }

  private Class<?> define(Class<?> parent, String name) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      writeClass(parent, name, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return defineClass(name, bytes.toByteArray(), 0, bytes.size());
  }

  // The layout is that of chapter 4 of the JVM specification.
  private static void writeClass(Class<?> parent, String name, DataOutputStream out)
      throws IOException {
    Class<?>[] parameters = parent.getConstructors()[0].getParameterTypes();
    out.writeInt(0xCAFEBABE);
    shorts(out, 0, 61, 10); // version, and nine constants
    String[] texts = {
      name.replace('.', '/'),
      parent.getName().replace('.', '/'),
      "<init>",
      MethodType.methodType(void.class, parameters).toMethodDescriptorString(),
      "Code"
    };
    for (String text : texts) { // #1 to #5
      out.writeByte(1);
      out.writeUTF(text);
    }
    constant(out, 7, 1); // #6: this class
    constant(out, 7, 2); // #7: its superclass
    constant(out, 12, 3, 4); // #8: the constructor's name and type
    constant(out, 10, 7, 8); // #9: the superclass's constructor
    shorts(out, 0x21, 6, 7, 0, 0, 1); // public; no interface, no field, one method
    shorts(out, 0x01, 3, 4, 1, 5); // a public constructor with a Code attribute
    byte[] loads = {0x2a, 0x2b, 0x2c, 0x2d}; // aload_0 to aload_3
    byte[] call = {(byte) 0xb7, 0, 9, (byte) 0xb1}; // invokespecial #9, return
    byte[] code = Bytes.concat(Arrays.copyOf(loads, parameters.length + 1), call);
    out.writeInt(12 + code.length);
    shorts(out, 4, 4); // stack and locals
    out.writeInt(code.length);
    out.write(code);
    shorts(out, 0, 0, 0); // no handler, and no attribute of the code or the class
  }

  private static void constant(DataOutputStream out, int tag, int... indexes) throws IOException {
    out.writeByte(tag);
    shorts(out, indexes);
  }

  private static void shorts(DataOutputStream out, int... values) throws IOException {
    for (int value : values) {
      out.writeShort(value);
    }
  }
}
