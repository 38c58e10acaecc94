package dev.ringside.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A user's folder, with sources and a processor that shares nothing with the tests. */
record Project(Path folder) {
  private static final String PROCESSORS =
      """
      import java.io.*;
      import java.util.*;
      import javax.annotation.processing.*;
      import javax.lang.model.SourceVersion;
      import javax.lang.model.element.*;
      import javax.tools.*;

      @SupportedOptions({"mode", "text"})
      @SupportedAnnotationTypes("java.lang.Deprecated")
      public class Tool extends AbstractProcessor {
        @SupportedAnnotationTypes("*")
        public static class Greedy extends Tool {
          public boolean process(Set<? extends TypeElement> all, RoundEnvironment round) {
            return true;
          }
        }

        public SourceVersion getSupportedSourceVersion() {
          return SourceVersion.latest();
        }

        public boolean process(Set<? extends TypeElement> all, RoundEnvironment round) {
          if (round.processingOver() || round.getElementsAnnotatedWith(Deprecated.class).isEmpty()) {
            return false;
          }
          String text = processingEnv.getOptions().getOrDefault("text", "hello");
          Filer filer = processingEnv.getFiler();
          try {
            switch (processingEnv.getOptions().getOrDefault("mode", "")) {
              case "crash" -> throw new IllegalStateException(text);
              case "exit" -> System.exit(0);
              case "say" -> {
                System.out.println("chatter");
                processingEnv.getMessager().printMessage(Diagnostic.Kind.NOTE, text);
              }
              case "look" -> {
                for (String type : text.split(",")) {
                  try {
                    Class.forName(type, false, ClassLoader.getSystemClassLoader());
                    processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, "sees " + type);
                  } catch (ClassNotFoundException hidden) {
                  }
                }
              }
              case "leak" -> filer.createResource(StandardLocation.CLASS_OUTPUT, "", "a.txt").openWriter();
              case "broken" -> {
                try (Writer out = filer.createSourceFile("G").openWriter()) {
                  out.write("class G { int i = true; }");
                }
              }
              default -> {
                try (Writer out = filer.createResource(StandardLocation.CLASS_OUTPUT, "", "a.txt").openWriter()) {
                  out.write(text + System.lineSeparator());
                }
              }
            }
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
          return false;
        }
      }
      """;

  static Project in(Path folder) throws IOException {
    Project project = new Project(folder);
    Path tool = project.write("Tool.java", PROCESSORS);
    project.write("my tool/META-INF/services/javax.annotation.processing.Processor", "Tool\n");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-d", project.tool(), tool.toString()))
        .isZero();
    project.write("my sources/demo/A.java", "package demo; @Deprecated class A {}");
    project.write("my sources/demo/B.kt", "class B");
    return project;
  }

  String tool() {
    return path("my tool");
  }

  String sources() {
    return path("my sources");
  }

  String path(String name) {
    return folder.resolve(name).toString();
  }

  Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  Map<Path, String> contentOfTheSources() throws IOException {
    Map<Path, String> content = new TreeMap<>();
    try (Stream<Path> walk = Files.walk(Path.of(sources()))) {
      List<Path> paths = walk.toList();
      for (Path path : paths) {
        content.put(path, Files.isDirectory(path) ? "" : Files.readString(path));
      }
    }
    return content;
  }
}
