package dev.ringside.internal.watching;

import java.util.AbstractMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.Filer;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** An environment like the one that Gradle hands to processors. */
final class WrappedEnvironment implements ProcessingEnvironment {
  // Processors that unwrap Gradle's environment, such as Lombok, look for a field of this name.
  private final ProcessingEnvironment delegate;
  private final Filer filer;
  private final Messager messager;
  private final Set<String> optionsRead;

  WrappedEnvironment(
      ProcessingEnvironment delegate, Recorder recorder, Set<String> optionsRead, ToolNotes notes) {
    this.delegate = delegate;
    this.filer = new WrappedFiler(delegate.getFiler(), recorder.outputs, notes);
    // No build tool wraps the Messager.
    this.messager =
        recorder.wrapping.always()
            ? new WrappedMessager(delegate.getMessager(), recorder.sentMessages)
            : delegate.getMessager();
    this.optionsRead = optionsRead;
  }

  @Override
  public Map<String, String> getOptions() {
    Map<String, String> options = delegate.getOptions();
    return new AbstractMap<>() {
      @Override
      public Set<Entry<String, String>> entrySet() {
        return options.entrySet();
      }

      @Override
      public boolean containsKey(Object key) {
        optionsRead.add(String.valueOf(key));
        return options.containsKey(key);
      }

      @Override
      public @Nullable String get(Object key) {
        return containsKey(key) ? options.get(key) : null;
      }
    };
  }

  @Override
  public Filer getFiler() {
    return filer;
  }

  @Override
  public Messager getMessager() {
    return messager;
  }

  @Override
  public Elements getElementUtils() {
    return delegate.getElementUtils();
  }

  @Override
  public Types getTypeUtils() {
    return delegate.getTypeUtils();
  }

  @Override
  public SourceVersion getSourceVersion() {
    return delegate.getSourceVersion();
  }

  @Override
  public boolean isPreviewEnabled() {
    return delegate.isPreviewEnabled();
  }

  @Override
  public Locale getLocale() {
    return delegate.getLocale();
  }
}
