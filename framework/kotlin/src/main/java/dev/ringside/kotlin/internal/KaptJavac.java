package dev.ringside.kotlin.internal;

import dev.ringside.internal.watching.Recorder;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Locale;
import javax.tools.JavaFileManager;
import org.jetbrains.kotlin.kapt.base.KaptContext;

/**
 * Hands the recorder to the javac inside kapt, which offers no way to do so. This is Ringside's
 * only use of javac's internals. kapt has opened their packages already.
 */
final class KaptJavac {
  private static final String UTIL = "com.sun.tools.javac.util.";

  private KaptJavac() {}

  static void connect(KaptContext kapt, Recorder recorder, Locale locale) {
    try {
      Object context = KaptContext.class.getMethod("getContext").invoke(kapt);
      Field listener = Class.forName(UTIL + "Log").getDeclaredField("diagListener");
      listener.setAccessible(true);
      listener.set(instance("Log", context), recorder.diagnosticListener());

      Object messages = instance("JavacMessages", context);
      messages.getClass().getMethod("setCurrentLocale", Locale.class).invoke(messages, locale);

      Object files =
          context.getClass().getMethod("get", Class.class).invoke(context, JavaFileManager.class);
      Method put = context.getClass().getMethod("put", Class.class, Object.class);
      put.invoke(context, JavaFileManager.class, null); // A context refuses to replace a value.
      put.invoke(context, JavaFileManager.class, recorder.watch((JavaFileManager) files));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(
          "Ringside cannot watch kapt on JDK " + Runtime.version().feature() + ": " + e, e);
    }
  }

  private static Object instance(String name, Object context) throws ReflectiveOperationException {
    return Class.forName(UTIL + name)
        .getMethod("instance", context.getClass())
        .invoke(null, context);
  }
}
