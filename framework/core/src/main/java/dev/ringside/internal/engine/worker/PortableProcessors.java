package dev.ringside.internal.engine.worker;

import com.google.common.base.Defaults;
import dev.ringside.internal.bytecode.StaticReads;
import dev.ringside.internal.request.ProcessorSpec;
import dev.ringside.internal.request.ProviderCarrier;
import dev.ringside.internal.request.UnportableException;
import dev.ringside.internal.request.UsedProcessors;
import dev.ringside.internal.resources.TestLoader;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.Serializable;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;

/** Finds the form in which a processor reaches another JVM as what it is. */
final class PortableProcessors {
  /** Becomes a new instance of a class when it is read. */
  private record NewInstance(ProcessorSpec.Named spec) implements Serializable {
    private Object readResolve() {
      return spec.create();
    }
  }

  /** Becomes a carrier of a provider when it is read: of the one given, or a new one of a class. */
  private record Carried(Serializable providerOrClass) implements Serializable {
    private Object readResolve() {
      try {
        if (providerOrClass instanceof Class<?> type) {
          Constructor<?> constructor = type.getDeclaredConstructor();
          constructor.setAccessible(true);
          return new ProviderCarrier(constructor.newInstance());
        }
        return new ProviderCarrier(providerOrClass);
      } catch (ReflectiveOperationException e) {
        throw UnportableException.cannotLoad(e);
      }
    }
  }

  private PortableProcessors() {}

  static ProcessorSpec of(ProcessorSpec spec) throws IOException {
    if (!(spec instanceof ProcessorSpec.Supplied supplied)) {
      return spec;
    }
    List<Object> parts = new ArrayList<>();
    try {
      Wire.write(
          supplied.supplier(),
          part -> {
            parts.add(part);
            return part instanceof Processor ? part : Wire.portable(part);
          });
    } catch (NotSerializableException unsendable) {
      Processor made = supplied.create();
      if (made instanceof Serializable || made instanceof ProviderCarrier) {
        return new ProcessorSpec.Given(made);
      } else if (!isLikeANewOne(made)) {
        throw new NotSerializableException(
            "the supplier of "
                + made.getClass().getName()
                + " cannot go there, since "
                + describe(unsendable));
      }
      return new ProcessorSpec.Named(made.getClass().getName());
    }
    // Reading a lambda would run the static initialiser of the test that it is written in.
    return parts.get(0) instanceof SerializedLambda lambda && isAPlainConstructor(lambda)
        ? new ProcessorSpec.Named(lambda.getImplClass().replace('/', '.'))
        : spec;
  }

  /** Ringside cannot call a constructor in a package that its module keeps to itself. */
  private static boolean isAPlainConstructor(SerializedLambda lambda) {
    try {
      return lambda.getImplMethodKind() == MethodHandleInfo.REF_newInvokeSpecial
          && lambda.getImplMethodSignature().equals("()V")
          && Class.forName(lambda.getImplClass().replace('/', '.'), false, TestLoader.get())
              .getDeclaredConstructor()
              .trySetAccessible();
    } catch (ReflectiveOperationException notOnTheClassPath) {
      return false;
    }
  }

  static Object of(Processor instance) throws NotSerializableException {
    UsedProcessors.requireFirstUse(instance);
    Object content = ProviderCarrier.contentOf(instance);
    boolean isCarried = instance instanceof ProviderCarrier;
    if (content instanceof Serializable whole) {
      requireNoTransientState(whole);
      return isCarried ? new Carried(whole) : whole;
    }
    if (!isLikeANewOne(content)) {
      throw new NotSerializableException(
          "this instance of "
              + content.getClass().getName()
              + " is neither serializable nor what a constructor without parameters makes");
    }
    return isCarried
        ? new Carried(content.getClass())
        : new NewInstance(new ProcessorSpec.Named(instance.getClass().getName()));
  }

  /** A constructor is left alone: a processor's static state is its own in each JVM. */
  static void requireNoStaticRead(SerializedLambda lambda) throws NotSerializableException {
    Optional<String> variable =
        lambda.getImplMethodName().equals("<init>")
            ? Optional.empty()
            : StaticReads.firstIn(
                lambda.getImplClass(), lambda.getImplMethodName(), lambda.getImplMethodSignature());
    if (variable.isPresent()) {
      throw new NotSerializableException(
          "a lambda reads the static variable "
              + variable.get()
              + ", which that JVM does not share");
    }
  }

  static void requireNoTransientState(Object value) throws NotSerializableException {
    for (Field field : FieldText.fieldsOf(value)) {
      if (Modifier.isTransient(field.getModifiers()) && isLost(field, value)) {
        throw new NotSerializableException(
            "the transient field "
                + field.getDeclaringClass().getName()
                + "."
                + field.getName()
                + " would lose its value");
      }
    }
  }

  private static boolean isLost(Field field, Object owner) {
    try {
      return !Objects.equals(field.get(owner), Defaults.defaultValue(field.getType()))
          && Stream.of(field.getDeclaringClass().getDeclaredMethods())
              .noneMatch(method -> method.getName().matches("read(Object|Resolve|External)"));
    } catch (IllegalAccessException e) {
      throw new LinkageError(field + " was made accessible.", e);
    }
  }

  /** Java's own message is only a class's name, and Ringside's is a phrase. */
  static String describe(NotSerializableException refusal) {
    String message = String.valueOf(refusal.getMessage());
    if (message.contains(" ")) {
      return message;
    }
    return (message.contains("$$Lambda")
            ? "a lambda in " + message.substring(0, message.indexOf("$$Lambda"))
            : message)
        + " is not serializable";
  }

  private static boolean isLikeANewOne(Object processor) {
    try {
      Constructor<?> constructor = processor.getClass().getDeclaredConstructor();
      return constructor.trySetAccessible()
          && new SameState().holdsFor(processor, constructor.newInstance());
    } catch (ReflectiveOperationException noSuchOne) {
      return false;
    }
  }
}
