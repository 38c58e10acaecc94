package dev.ringside.internal.watching;

import dev.ringside.internal.bytecode.Forwarder;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Objects;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import org.jspecify.annotations.Nullable;

/** A proxy like those that IntelliJ hands to processors, which opens in the same two ways. */
public final class IdeProxy implements InvocationHandler {
  /** Processors ask the proxy's loader for this class, as IntelliJ tells them to. */
  private static final ClassLoader WITH_THE_UNWRAPPER =
      new Forwarder("org.jetbrains.jps.javac.APIWrappers", unwrapMethod());

  // Others, such as Lombok, read the handler's field of this name.
  private final Object val$delegateTo;

  private final Object recording;
  private final @Nullable Filer filer;

  private IdeProxy(Object real, Object recording, @Nullable Filer filer) {
    this.val$delegateTo = real;
    this.recording = recording;
    this.filer = filer;
  }

  /** Calls go to the recording environment, and unwrapping gives the real one. */
  static ProcessingEnvironment of(ProcessingEnvironment real, ProcessingEnvironment recording) {
    Filer filer = new IdeProxy(real.getFiler(), recording.getFiler(), null).as(Filer.class);
    return new IdeProxy(real, recording, filer).as(ProcessingEnvironment.class);
  }

  /** What a proxy stands for; null for any other object. */
  public static @Nullable Object unwrap(Class<?> type, @Nullable Object wrapper) {
    return wrapper != null
            && Proxy.isProxyClass(wrapper.getClass())
            && Proxy.getInvocationHandler(wrapper) instanceof IdeProxy handler
            && type.isInstance(handler.val$delegateTo)
        ? handler.val$delegateTo
        : null;
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments)
      throws Throwable {
    if (method.getName().equals("getFiler")) {
      return filer;
    }
    try {
      return method.invoke(recording, arguments);
    } catch (InvocationTargetException e) {
      throw Objects.requireNonNull(e.getCause());
    }
  }

  private <T> T as(Class<T> type) {
    return type.cast(Proxy.newProxyInstance(WITH_THE_UNWRAPPER, new Class<?>[] {type}, this));
  }

  private static Method unwrapMethod() {
    try {
      return IdeProxy.class.getMethod("unwrap", Class.class, Object.class);
    } catch (NoSuchMethodException e) {
      throw new LinkageError("IdeProxy declares unwrap.", e);
    }
  }
}
