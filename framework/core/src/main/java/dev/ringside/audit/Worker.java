package dev.ringside.audit;

import static java.util.stream.Collectors.joining;

import dev.ringside.internal.classpath.InheritedPaths;
import dev.ringside.internal.resources.TestLoader;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A JVM with a default locale of its own, which compiles on request. Starting one costs as much as
 * a hundred compilations, so it stays until this JVM ends, and then its input ends too.
 */
final class Worker {
  private static final Map<Locale, Worker> RUNNING = new HashMap<>();

  private final String classPath;
  private final Process process;

  private Worker(Locale locale, String classPath) throws IOException {
    this.classPath = classPath;
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xlog:disable", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(
            flag ->
                flag.matches("--add-(opens|exports)=.*|--enable-preview|-ea|-Dfile.encoding=.*"))
        .forEach(command::add);
    command.addAll(List.of(Worker.class.getName(), locale.toLanguageTag()));
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
    // A command line has too little room for a class path on some systems.
    builder.environment().put("CLASSPATH", classPath);
    // Their agents and debuggers are meant for the tests' JVM, and would talk into the pipe.
    builder
        .environment()
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    this.process = builder.start();
  }

  static synchronized Snapshot run(Locale locale, WorkerJob job) throws IOException {
    String classPath =
        InheritedPaths.of(TestLoader.get()).stream()
            .map(Path::toString)
            .collect(joining(File.pathSeparator));
    Worker worker = RUNNING.remove(locale);
    if (worker == null || !worker.process.isAlive() || !worker.classPath.equals(classPath)) {
      if (worker != null) {
        worker.process.destroy();
      }
      worker = new Worker(locale, classPath);
    }
    Object answer;
    try {
      send(job, worker.process.getOutputStream());
      answer = receive(worker.process.getInputStream());
    } catch (IOException e) {
      worker.process.destroy();
      throw new IOException("it ended without an answer", e);
    }
    RUNNING.put(locale, worker);
    if (answer instanceof Snapshot snapshot) {
      return snapshot;
    }
    throw new IOException(answer.toString());
  }

  public static void main(String[] arguments) throws IOException {
    Locale.setDefault(Locale.forLanguageTag(arguments[0]));
    InputStream jobs = new BufferedInputStream(System.in);
    OutputStream answers = new BufferedOutputStream(System.out);
    // Whatever processors print or read must not touch the pipes.
    System.setOut(System.err);
    System.setIn(InputStream.nullInputStream());
    try {
      while (true) {
        send(answer((WorkerJob) receive(jobs)), answers);
      }
    } catch (EOFException testsHaveEnded) {
      Runtime.getRuntime().halt(0); // A processor may have left threads running.
    }
  }

  private static Object answer(WorkerJob job) {
    try {
      return job.run();
    } catch (RuntimeException | LinkageError e) {
      return e.toString();
    }
  }

  private static void send(Object value, OutputStream pipe) throws IOException {
    ObjectOutputStream out = new ObjectOutputStream(pipe);
    out.writeObject(value);
    out.flush();
  }

  @SuppressWarnings("BanSerializableRead") // The pipe's other end is this same class.
  private static Object receive(InputStream pipe) throws IOException {
    try {
      return new ObjectInputStream(pipe).readObject();
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }
}
