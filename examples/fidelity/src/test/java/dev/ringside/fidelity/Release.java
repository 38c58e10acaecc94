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
@SuppressWarnings("ImmutableEnumChecker") // The suppliers have no state.
enum Release {
  AUTO_VALUE("AutoValue 1.11.1", "auto-value-builder", "auto-value-1", "auto-value-annotations"),
  AUTO_SERVICE(
      "AutoService 1.1.1",
      "auto-service",
      "auto-service-1 auto-service-annotations auto-common guava failureaccess",
      "auto-service-annotations"),
  AUTO_PIPELINE("auto-pipeline 0.2.0", Subject.AUTO_PIPELINE, "auto-pipeline"),
  AVAJE_JSONB(
      "avaje-jsonb 3.4",
      "avaje-jsonb",
      "avaje-jsonb-generator-3.4",
      "avaje-jsonb-3.4 avaje-json-core-3.4 avaje-spi-core-2.12"),
  CLASS_INDEX("classindex 3.13", "class-index", "classindex-3.13", "classindex-3.13"),
  DAGGER("Dagger 2.61", Subject.DAGGER, "dagger"),
  DOMA("Doma 3.6.0", "doma", "doma-processor-3.6.0 doma-core-3.6.0", "doma-core-3.6.0"),
  DSL_JSON("dsl-json 2.0.2", "dsl-json", "dsl-json-2.0.2", "dsl-json-2.0.2"),
  HIBERNATE_VALIDATOR("Hibernate Validator 9.2.0.Final", Subject.VALIDATOR, "validator"),
  IMMUTABLES("Immutables 2.12.3", "immutables-jspecify", "value-2.12.3", "value-2.12.3 jspecify"),
  IMMUTABLES_2_10(
      "Immutables 2.10.1", "immutables-jspecify", "value-2.10.1", "value-2.10.1 jspecify"),
  JBOSS_LOGGING(
      "jboss-logging-processor 3.0.4.Final",
      "jboss-logging",
      "jboss-logging-processor-3.0.4.Final jboss-logging-annotations-3.0.4.Final jdeparser-2.0.3.Final jboss-logging-3",
      "jboss-logging-annotations-3.0.4.Final jboss-logging-3"),
  JILT("Jilt 1.7", "jilt", "jilt-1.7", "jilt-1.7"),
  JILT_1_6("Jilt 1.6", "jilt", "jilt-1.6", "jilt-1.6"),
  JMH("JMH 1.37", "jmh", "jmh-generator-annprocess-1.37 jmh-core-1.37", "jmh-core-1.37"),
  LOMBOK("Lombok 1.18.48", "lombok", "lombok-1", "lombok-1"),
  MAPSTRUCT("MapStruct 1.7.0", "mapstruct-strings", "mapstruct-processor", "mapstruct-1"),
  METAINF_SERVICES(
      "metainf-services 1.11",
      "metainf-services",
      "metainf-services-1.11",
      "metainf-services-1.11"),
  PICOCLI("picocli 4.7.7", "picocli", "picocli-codegen-4.7.7 picocli-4.7.7", "picocli-4.7.7"),
  RECORD_BUILDER(
      "record-builder 44",
      "record-builder",
      "record-builder-processor-44 record-builder-core-44 javapoet-1",
      "record-builder-core-44");

  /** Its name and version, as the manual has them. */
  final String title;

  private final String fixture;
  private final Supplier<List<Path>> processorPath;
  private final Supplier<List<Path>> classPath;

  Release(String title, String fixture, String processorPath, String classPath) {
    this.title = title;
    this.fixture = fixture;
    this.processorPath = () -> jars(processorPath);
    this.classPath = () -> jars(classPath);
  }

  /** For a processor that needs many jars. */
  Release(String title, Subject subject, String fixture) {
    this.title = title;
    this.fixture = fixture;
    this.processorPath = subject::processorPath;
    this.classPath = () -> Subject.CLASS_PATH;
  }

  /** With a processor path, as on the command line. */
  Audit audit() {
    return auditWith(compiler().withProcessorPath(processorPath.get().toArray(Path[]::new)));
  }

  /** The processors are loaded once, which is several times as quick as a processor path. */
  AuditReport audit(Check first, Check... others) throws IOException {
    if (this == IMMUTABLES || this == IMMUTABLES_2_10) {
      // It has static state, and no new JVM could make a processor from the loader below.
      return audit().only(first, others).run();
    }
    List<URL> urls = new ArrayList<>();
    for (Path jar : processorPath.get()) {
      urls.add(jar.toUri().toURL());
    }
    try (URLClassLoader loader =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      TestCompiler compiler = compiler();
      for (var provider : ServiceLoader.load(Processor.class, loader).stream().toList()) {
        compiler = compiler.withProcessors(provider::get);
      }
      return auditWith(compiler).only(first, others).run();
    }
  }

  PlainBuild onTheCommandLine(Path folder, List<Source> sources, List<String> options)
      throws Exception {
    List<String> all = new ArrayList<>(List.of("-cp", PlainBuild.joined(classPath.get())));
    all.addAll(options);
    return PlainBuild.javac(folder, sources, processorPath.get(), all.toArray(String[]::new));
  }

  Path jar() {
    return processorPath.get().get(0);
  }

  private TestCompiler compiler() {
    return TestCompiler.javac().withClassPath(classPath.get().toArray(Path[]::new));
  }

  private Audit auditWith(TestCompiler compiler) {
    return Audit.of(compiler, Source.fromResourceFolder("fixtures/" + fixture));
  }

  private static List<Path> jars(String names) {
    return Stream.of(names.split(" ", -1))
        .map(
            name -> Files.exists(Subject.release(name)) ? Subject.release(name) : Subject.jar(name))
        .toList();
  }
}
