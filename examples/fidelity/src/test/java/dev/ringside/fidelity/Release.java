package dev.ringside.fidelity;

import dev.ringside.TestCompiler;
import dev.ringside.audit.Audit;
import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Check;
import dev.ringside.source.Source;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;

/** A released processor, with a fixture for it and the class path that its users have. */
enum Release {
  AUTO_VALUE("auto-value-builder", "auto-value-1", "auto-value-annotations"),
  AUTO_SERVICE(
      "auto-service",
      "auto-service-1 auto-service-annotations auto-common guava failureaccess",
      "auto-service-annotations"),
  AUTO_PIPELINE(Subject.AUTO_PIPELINE, "auto-pipeline"),
  AVAJE_JSONB(
      "avaje-jsonb",
      "avaje-jsonb-generator-3.4",
      "avaje-jsonb-3.4 avaje-json-core-3.4 avaje-spi-core-2.12"),
  CLASS_INDEX("class-index", "classindex-3.13", "classindex-3.13"),
  DAGGER(Subject.DAGGER, "dagger"),
  DOMA("doma", "doma-processor-3.6.0 doma-core-3.6.0", "doma-core-3.6.0"),
  DSL_JSON("dsl-json", "dsl-json-2.0.2", "dsl-json-2.0.2"),
  HIBERNATE_VALIDATOR(Subject.VALIDATOR, "validator"),
  IMMUTABLES("immutables-jspecify", "value-2.12.2", "value-2.12.2 jspecify"),
  IMMUTABLES_2_10("immutables-jspecify", "value-2.10.1", "value-2.10.1 jspecify"),
  JBOSS_LOGGING(
      "jboss-logging",
      "jboss-logging-processor-3.0.4.Final jboss-logging-annotations-3.0.4.Final jdeparser-2.0.3.Final jboss-logging-3",
      "jboss-logging-annotations-3.0.4.Final jboss-logging-3"),
  JILT("jilt", "jilt-1.7", "jilt-1.7"),
  JILT_1_6("jilt", "jilt-1.6", "jilt-1.6"),
  JMH("jmh", "jmh-generator-annprocess-1.37 jmh-core-1.37", "jmh-core-1.37"),
  LOMBOK("lombok", "lombok-1", "lombok-1"),
  MAPSTRUCT("mapstruct-strings", "mapstruct-processor", "mapstruct-1"),
  METAINF_SERVICES("metainf-services", "metainf-services-1.11", "metainf-services-1.11"),
  PICOCLI("picocli", "picocli-codegen-4.7.7 picocli-4.7.7", "picocli-4.7.7"),
  RECORD_BUILDER(
      "record-builder",
      "record-builder-processor-44 record-builder-core-44 javapoet-1",
      "record-builder-core-44");

  private final String fixture;
  private final Supplier<List<Path>> processorPath;
  private final Supplier<List<Path>> classPath;

  Release(String fixture, String processorPath, String classPath) {
    this.fixture = fixture;
    this.processorPath = () -> jars(processorPath);
    this.classPath = () -> jars(classPath);
  }

  /** For a processor that needs many jars. */
  Release(Subject subject, String fixture) {
    this.fixture = fixture;
    this.processorPath = subject::processorPath;
    this.classPath = () -> Subject.CLASS_PATH;
  }

  /** The processors are loaded once, which is several times as quick as a processor path. */
  AuditReport audit(Check first, Check... others) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path jar : processorPath.get()) {
      urls.add(jar.toUri().toURL());
    }
    try (URLClassLoader loader =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      TestCompiler compiler =
          TestCompiler.javac().withClassPath(classPath.get().toArray(Path[]::new));
      for (var provider : ServiceLoader.load(Processor.class, loader).stream().toList()) {
        compiler = compiler.withProcessors(provider::get);
      }
      return Audit.of(compiler, Source.fromResourceFolder("fixtures/" + fixture))
          .only(first, others)
          .run();
    }
  }

  PlainBuild onTheCommandLine(Path folder, List<Source> sources, List<String> options)
      throws Exception {
    List<String> all = new ArrayList<>(List.of("-cp", PlainBuild.joined(classPath.get())));
    all.addAll(options);
    return PlainBuild.javac(folder, sources, processorPath.get(), all.toArray(String[]::new));
  }

  private static List<Path> jars(String names) {
    return Stream.of(names.split(" ", -1))
        .map(
            name -> Files.exists(Subject.release(name)) ? Subject.release(name) : Subject.jar(name))
        .toList();
  }
}
