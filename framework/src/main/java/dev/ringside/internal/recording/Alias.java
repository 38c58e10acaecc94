package dev.ringside.internal.recording;

import dev.ringside.result.ProcessorId;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import javax.annotation.processing.Processor;

/**
 * Makes recording processors whose class has the real processor's name, since compilers put that
 * name into their warnings. Each is an empty subclass in a loader of its own.
 */
final class Alias extends ClassLoader {
  private static final MethodType CONSTRUCTOR =
      MethodType.methodType(void.class, Processor.class, ProcessorId.class, Recorder.class);

  private static final ClassValue<Constructor<?>> ALIASES =
      new ClassValue<>() {
        @Override
        protected Constructor<?> computeValue(Class<?> real) {
          return new Alias().define(real.getName()).getConstructors()[0];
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

  private Class<?> define(String name) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      writeClass(name, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return defineClass(name, bytes.toByteArray(), 0, bytes.size());
  }

  // The layout is that of chapter 4 of the JVM specification.
  private static void writeClass(String name, DataOutputStream out) throws IOException {
    out.writeInt(0xCAFEBABE);
    shorts(out, 0, 61, 10); // version, and nine constants
    String[] texts = {
      name.replace('.', '/'),
      RecordingProcessor.class.getName().replace('.', '/'),
      "<init>",
      CONSTRUCTOR.toMethodDescriptorString(),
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
    // aload_0 to aload_3, invokespecial #9, return
    byte[] code = {0x2a, 0x2b, 0x2c, 0x2d, (byte) 0xb7, 0, 9, (byte) 0xb1};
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
