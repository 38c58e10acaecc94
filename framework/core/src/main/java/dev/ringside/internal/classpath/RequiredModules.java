package dev.ringside.internal.classpath;

import dev.ringside.internal.syntax.JavaTokens;
import dev.ringside.source.Source;
import java.lang.module.FindException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the class path entries that belong on the module path of modular sources. */
final class RequiredModules {
  private RequiredModules() {}

  static List<ClassPathEntry> among(List<ClassPathEntry> entries, List<Source> sources) {
    Deque<String> wanted = new ArrayDeque<>();
    for (Source source : sources) {
      if (source.path().endsWith("module-info.java")) {
        addRequires(new JavaTokens(source.text()), wanted);
      }
    }
    wanted.removeIf(name -> JdkModule.all().containsKey(name));
    if (wanted.isEmpty()) {
      return List.of();
    }
    Map<String, ClassPathEntry> byName = new HashMap<>();
    for (ClassPathEntry entry : entries) {
      entry.module().ifPresent(module -> byName.putIfAbsent(module.name(), entry));
    }
    List<ClassPathEntry> required = new ArrayList<>();
    while (!wanted.isEmpty()) {
      ClassPathEntry entry = byName.remove(wanted.remove());
      if (entry != null) {
        required.add(entry);
        entry.module().orElseThrow().requires().forEach(next -> wanted.add(next.name()));
      }
    }
    return List.copyOf(required);
  }

  static Optional<ModuleDescriptor> descriptorOf(Path jar) {
    try {
      return ModuleFinder.of(jar).findAll().stream().findFirst().map(ModuleReference::descriptor);
    } catch (FindException notAModule) {
      return Optional.empty();
    }
  }

  private static void addRequires(JavaTokens tokens, Deque<String> names) {
    while (tokens.nextCode()) {
      if (tokens.is("requires")) {
        StringBuilder name = new StringBuilder();
        boolean afterWord = false;
        while (tokens.nextCode() && !tokens.is(";")) {
          boolean isWord = tokens.kind() == JavaTokens.Kind.WORD;
          if (isWord && afterWord) {
            // The word before was "static" or "transitive", and not the module's name.
            name.setLength(0);
          }
          name.append(tokens.token());
          afterWord = isWord;
        }
        names.add(name.toString());
      }
    }
  }
}
