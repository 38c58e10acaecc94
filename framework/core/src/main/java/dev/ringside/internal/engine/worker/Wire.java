package dev.ringside.internal.engine.worker;

import com.google.common.base.Throwables;
import dev.ringside.internal.request.ProcessorSpec;
import dev.ringside.internal.request.UnportableException;
import dev.ringside.internal.resources.TestLoader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.invoke.SerializedLambda;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import javax.annotation.processing.Processor;
import org.jspecify.annotations.Nullable;

/** Turns jobs and answers into bytes and back, with stand-ins for what Java cannot serialize. */
final class Wire {
  private static final String REMEDY =
      " Write the supplier as a lambda in the call, as in withProcessors(() -> new MyProcessor(true)),"
          + " and let it use only constants and local variables of serializable types. In JUnit, use a static factory that reads no static variable.";

  private record PathName(String name) implements Serializable {
    private Object readResolve() {
      return Path.of(name);
    }
  }

  /** Chooses what is written in an object's place. */
  interface Replacer {
    @Nullable Object replace(Object original) throws IOException;
  }

  private Wire() {}

  /** Refuses what would not arrive as what it is, with an {@link UnportableException}. */
  static byte[] write(Object value) {
    try {
      return write(value, Wire::portable);
    } catch (NotSerializableException e) {
      throw refusal(PortableProcessors.describe(e));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static UnportableException refusal(String reason) {
    return new UnportableException(
        "The processors cannot be sent to another JVM: " + reason + "." + REMEDY);
  }

  static Object read(byte[] bytes) {
    try {
      return readOrThrow(bytes);
    } catch (ClassNotFoundException | UnsupportedClassVersionError e) {
      throw UnportableException.cannotLoad(e);
    } catch (IOException e) {
      // A lambda is read through a method of its class, so that class's errors arrive wrapped.
      if (Throwables.getRootCause(e) instanceof UnsupportedClassVersionError tooNew) {
        throw UnportableException.cannotLoad(tooNew);
      }
      throw new UncheckedIOException(e);
    }
  }

  static byte[] write(Object value, Replacer replacer) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(4096);
    try (ObjectOutputStream out = new Replacing(bytes, replacer)) {
      out.writeObject(value);
    }
    return bytes.toByteArray();
  }

  @SuppressWarnings("BanSerializableRead") // The other end has shown that it is this same library.
  static Object readOrThrow(byte[] bytes) throws IOException, ClassNotFoundException {
    ClassLoader loader = TestLoader.get();
    return new ObjectInputStream(new ByteArrayInputStream(bytes)) {
      @Override
      protected Class<?> resolveClass(ObjectStreamClass type)
          throws IOException, ClassNotFoundException {
        try {
          return Class.forName(type.getName(), false, loader);
        } catch (ClassNotFoundException primitiveOrOurs) {
          return super.resolveClass(type);
        }
      }
    }.readObject();
  }

  static Object portable(Object value) throws IOException {
    if (value instanceof Path path) {
      if (!path.getFileSystem().equals(FileSystems.getDefault())) {
        throw new UnportableException(
            path.toUri() + " is not on the disk, so another JVM cannot read it. Copy it there.");
      }
      return new PathName(path.toString());
    } else if (value instanceof Throwable thrown) {
      return PortableThrowable.of(thrown);
    } else if (value instanceof SerializedLambda lambda) {
      PortableProcessors.requireNoStaticRead(lambda);
    } else if (value instanceof ProcessorSpec spec) {
      return PortableProcessors.of(spec);
    } else if (value instanceof Processor processor) {
      return PortableProcessors.of(processor);
    }
    PortableProcessors.requireNoTransientState(value);
    return value;
  }

  private static final class Replacing extends ObjectOutputStream {
    private final Replacer replacer;

    Replacing(OutputStream bytes, Replacer replacer) throws IOException {
      super(bytes);
      this.replacer = replacer;
      enableReplaceObject(true);
    }

    @Override
    protected @Nullable Object replaceObject(Object value) throws IOException {
      return replacer.replace(value);
    }
  }
}
