package dev.ringside.compiletesting;

import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** What compile-testing tells about a compilation, and the kernel does not record. */
final class Observations {
  private static final Pattern LINT_CATEGORY = Pattern.compile(":\\s?(\\[[a-z-]+] )");

  private final Map<URI, LooseFile> files = new LinkedHashMap<>();
  private final Map<String, String> categoriesByCode = new ConcurrentHashMap<>();

  void askedFor(URI uri) {
    JavaFileObject unused = looseFile(uri);
  }

  synchronized JavaFileObject looseFile(URI uri) {
    return new MemoryFile(uri, files.computeIfAbsent(uri, LooseFile::new));
  }

  /** Each output file that was asked for, in order. Those that the kernel holds are empty here. */
  synchronized List<JavaFileObject> files() {
    return List.copyOf(files.values());
  }

  /** Only a diagnostic's printed form has its category. */
  void reported(Diagnostic<?> diagnostic) {
    String code = diagnostic.getCode();
    if (code != null && code.startsWith("compiler.warn.") && !code.endsWith(".proc.messager")) {
      categoriesByCode.computeIfAbsent(
          code,
          unused -> {
            Matcher category = LINT_CATEGORY.matcher(diagnostic.toString().split("\n", 2)[0]);
            return category.find() ? category.group(1) : "";
          });
    }
  }

  /** Such as "[unchecked] ", or else empty. */
  String lintCategoryOf(String code) {
    return categoriesByCode.getOrDefault(code, "");
  }
}
