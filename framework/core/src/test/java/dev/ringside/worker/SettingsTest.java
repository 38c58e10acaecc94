package dev.ringside.worker;

import static dev.ringside.testing.Scripted.p;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.ProcessorArrangement;
import dev.ringside.TestCompiler;
import dev.ringside.internal.pipeline.Pipeline;
import dev.ringside.internal.request.Host;
import dev.ringside.internal.request.Limits;
import dev.ringside.internal.request.ProcessorSpec;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.request.Setting;
import dev.ringside.internal.request.Tool;
import dev.ringside.result.Compilation;
import dev.ringside.result.Round;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import dev.ringside.testing.Compilers;
import dev.ringside.testing.Jars;
import dev.ringside.testing.Marks;
import dev.ringside.testing.Workers;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.tools.FileObject;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each setting of a request changes a compilation, and changes it in a worker in the same way. */
final class SettingsTest {
  private static final Source X = Source.of("class X {}");
  private static final Source LIBRARY = Source.of("package lib; public class L {}");

  private static final Set<Class<?>> SEEN = ConcurrentHashMap.newKeySet();

  @TempDir static Path folder;

  static Stream<String> settings() {
    return Stream.of(Request.class.getFields())
        .filter(field -> field.getType() == Setting.class)
        .map(Field::getName);
  }

  @ParameterizedTest
  @MethodSource("settings")
  void aWorkerDoesNotDropIt(String setting) throws IOException {
    if (setting.equals("HOST") || setting.equals("SCRATCH_FOLDER")) {
      Saying.Question inItsFolder = env -> outputFile(env).toString().contains("ringside-worker-");
      assertThat(Saying.answer(Compilers.JAVAC.inAWorker(), inItsFolder)).isEqualTo("true");
      assertThat(Saying.answer(TestCompiler.javac(), inItsFolder)).isEqualTo("false");
      return;
    }
    if (setting.equals("LOADER_GROUP")) {
      for (TestCompiler compiler : List.of(TestCompiler.javac(), Compilers.JAVAC.inAWorker())) {
        TestCompiler asking =
            compiler
                .withProcessorPath(Jars.withAProcessor(Files.createTempDirectory(folder, "path")))
                .withArrangement(SettingsTest::sayingWhetherItsClassIsNew);
        TestCompiler sharing = asking.sharingProcessorPath();
        assertThat(Stream.of(sharing, sharing, asking).map(one -> Saying.saidIn(one.compile(X))))
            .containsExactly("true", "false", "true");
      }
      return;
    }
    Pipeline plain =
        TestCompiler.javac()
            .withProcessors(Saying.the(SettingsTest::survey))
            .pipelineFor(List.of(X));
    Request before = setting.equals("MODULE_PATH") ? modular(plain.request()) : plain.request();
    Request changed = sample(setting, before);
    Host worker = Host.THIS_JVM.withJdk(Workers.THIS_JDK);

    String here = describe(plain.with(changed));
    assertThat(here).isNotEqualTo(describe(plain.with(before)));
    assertThat(describe(plain.with(changed.with(Request.HOST, worker)))).isEqualTo(here);
  }

  @Test
  void aHostSetsTheLocaleTheCharsetAndTheLineSeparator() {
    Pipeline pipeline =
        TestCompiler.javac()
            .withProcessors(
                Saying.the(env ->
                    List.of(
                        Locale.getDefault(),
                        Charset.defaultCharset(),
                        System.lineSeparator().equals("\r\n"))))
            .pipelineFor(List.of(X));
    Host host =
        Host.THIS_JVM
            .withLocale(Locale.KOREA)
            .withCharset("windows-1252")
            .withLineSeparator("\r\n");
    assertThat(Saying.saidIn(pipeline.with(pipeline.request().with(Request.HOST, host)).run()))
        .isEqualTo("[ko_KR, windows-1252, true]");
  }

  private static Request sample(String setting, Request request) throws IOException {
    return switch (setting) {
      case "FILES" -> request.plus(Request.FILES, List.of(LIBRARY));
      case "OPTIONS" -> request.plus(Request.OPTIONS, List.of("-Akey=value"));
      case "PROCESSORS" ->
          request.plus(Request.PROCESSORS, List.of(new ProcessorSpec.Supplied(Stub.observing())));
      case "PROCESSOR_PATH" ->
          request.plus(Request.PROCESSOR_PATH, List.of(Jars.withAProcessor(folder)));
      case "ARRANGEMENTS" ->
          request.plus(Request.ARRANGEMENTS, List.<ProcessorArrangement>of(all -> List.of(p())));
      case "LIBRARIES" -> request.plus(Request.LIBRARIES, List.of(Jars.compiled(LIBRARY)));
      case "LIBRARY_PATH" -> request.plus(Request.LIBRARY_PATH, List.of(jar(setting, LIBRARY)));
      case "CLASS_PATH" -> request.plus(Request.CLASS_PATH, List.of(jar(setting, LIBRARY)));
      case "INHERITS_CLASS_PATH" -> request.with(Request.INHERITS_CLASS_PATH, false);
      case "MODULE_PATH" ->
          request.plus(
              Request.MODULE_PATH,
              List.of(jar(setting, Source.of("module lib { exports lib; }"), LIBRARY)));
      case "TOOL" -> request.with(Request.TOOL, Tool.GRADLE);
      case "WRAPPER_OF" -> request.with(Request.WRAPPER_OF, Tool.IDE);
      case "OLD_CLASS_OUTPUT" -> request.with(Request.OLD_CLASS_OUTPUT, Jars.compiled(LIBRARY));
      case "OLD_SOURCE_OUTPUT" -> request.with(Request.OLD_SOURCE_OUTPUT, List.of(LIBRARY));
      case "CLASSES_TO_PROCESS" ->
          request.with(Request.CLASSES_TO_PROCESS, List.of("java.util.List"));
      case "FINDS_SOURCES" ->
          request
              .with(Request.FINDS_SOURCES, true)
              .plus(Request.LIBRARIES, List.of(List.of(LIBRARY)));
      case "ON_DISK" -> request.with(Request.ON_DISK, true);
      case "WRAPS_ENVIRONMENT" -> request.with(Request.WRAPS_ENVIRONMENT, true);
      case "LIMITS" -> request.with(Request.LIMITS, new Limits(5, 1));
      default -> throw new AssertionError("Add a sample of " + setting + " that the survey shows.");
    };
  }

  private static List<Processor> sayingWhetherItsClassIsNew(List<Processor> found) {
    Class<?> type = found.get(0).getClass();
    return List.of(Saying.the(env -> SEEN.add(type)).get());
  }

  private static Request modular(Request request) {
    return request.with(
        Request.FILES,
        List.of(Source.of("module m { requires lib; }"), Source.of("package a; class X {}")));
  }

  private static Object survey(ProcessingEnvironment env) throws IOException {
    List<Object> seen = new ArrayList<>();
    seen.add(env.getOptions());
    seen.add(env.getElementUtils().getTypeElement("lib.L"));
    seen.add(env.getElementUtils().getTypeElement(Marks.class.getName()));
    seen.add(Proxy.isProxyClass(env.getClass()) || env.getClass().getName().startsWith("dev."));
    List<File> folders = foldersIn(new File(System.getProperty("java.io.tmpdir")));
    Path output = outputFile(env);
    seen.add(folders.stream().anyMatch(one -> output.toString().contains(one.getName())));
    return seen;
  }

  /** Those of compilations. Unless it is on disk, one gets a folder only when a processor asks. */
  private static List<File> foldersIn(File parent) {
    File[] all = parent.listFiles((unused, name) -> name.startsWith("ringside-"));
    return Stream.of(Objects.requireNonNullElse(all, new File[0]))
        .flatMap(one -> one.getName().contains("worker") ? foldersIn(one).stream() : Stream.of(one))
        .toList();
  }

  private static Path outputFile(ProcessingEnvironment env) throws IOException {
    FileObject file = env.getFiler().createResource(StandardLocation.CLASS_OUTPUT, "", "a");
    file.openWriter().append("text").close();
    return Path.of(file.toUri());
  }

  private static String describe(Pipeline pipeline) {
    Compilation result = pipeline.run();
    return result.succeeded()
        + " "
        + result.processors().stream().map(one -> one.id().name()).toList()
        + result.messages()
        + result.rounds().stream().map(Round::roots).toList()
        + result.recording().classes()
        + result.recording().untouched()
        + result.recording().halt();
  }

  private static Path jar(String name, Source... sources) throws IOException {
    return Jars.write(folder.resolve(name + ".jar"), Jars.compiled(sources));
  }
}
