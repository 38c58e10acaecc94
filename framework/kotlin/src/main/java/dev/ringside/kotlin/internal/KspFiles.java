package dev.ringside.kotlin.internal;

import com.google.devtools.ksp.processing.CodeGenerator;
import com.google.devtools.ksp.processing.Dependencies;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFile;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import dev.ringside.internal.recording.Caller;
import dev.ringside.internal.recording.RecordedFile;
import dev.ringside.internal.recording.RecordedRefusal;
import dev.ringside.internal.request.Limits;
import dev.ringside.internal.text.Phrases;
import dev.ringside.source.Source;
import java.io.File;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.tools.StandardLocation;

/** The files that KSP's processors write, and the sources that they name as their origins. */
final class KspFiles {
  final WatchedFolder kotlin;
  final WatchedFolder java;
  final WatchedFolder classes;
  final WatchedFolder resources;
  final List<RecordedRefusal> refusals = new ArrayList<>();

  private final KspTimeline timeline;
  private final Places places;

  /** In the order of creation. */
  private final Map<Path, Set<String>> origins = new LinkedHashMap<>();

  private final Set<Path> ofAllSources = new HashSet<>();

  /**
   * KSP closes each stream at the end of its round, but cannot empty the buffer of a writer around
   * it. Nothing shows whether there is one, so only a file that its processor closed is whole.
   */
  private final Set<Path> unfinished = ConcurrentHashMap.newKeySet();

  private long bytes;

  KspFiles(Project project, KspTimeline timeline) throws IOException {
    this.timeline = timeline;
    this.places = project.places;
    this.kotlin = folder("ksp-kotlin", StandardLocation.SOURCE_OUTPUT);
    this.java = folder("ksp-java", StandardLocation.SOURCE_OUTPUT);
    this.classes = folder("ksp-classes", StandardLocation.CLASS_OUTPUT);
    this.resources = folder("ksp-resources", StandardLocation.CLASS_OUTPUT);
  }

  private WatchedFolder folder(String name, StandardLocation location) throws IOException {
    return new WatchedFolder(
        timeline.project.outputFolder(name),
        location,
        timeline.limits,
        this::originsOf,
        unfinished::contains);
  }

  CodeGenerator watch(CodeGenerator real) {
    return new Generator(real);
  }

  String pathOf(KSFile file) {
    return places.pathOf(file.getFilePath());
  }

  void chargeTo(Caller caller) {
    folders().forEach(folder -> folder.chargeTo(caller));
  }

  List<RecordedFile> recorded() throws IOException {
    Map<Path, Integer> ranks = new HashMap<>();
    origins.keySet().forEach(file -> ranks.put(file, ranks.size()));
    Map<RecordedFile, Integer> files = new LinkedHashMap<>();
    for (WatchedFolder folder : folders()) {
      for (RecordedFile file : folder.files()) {
        files.put(
            file, ranks.getOrDefault(folder.folder.resolve(file.content().path()), ranks.size()));
      }
    }
    return files.keySet().stream()
        .sorted(
            Comparator.<RecordedFile>comparingInt(file -> file.creator().call())
                .thenComparing(files::get))
        .toList();
  }

  List<RecordedFile> overwritten() {
    return folders().stream().flatMap(folder -> folder.overwritten().stream()).toList();
  }

  private List<WatchedFolder> folders() {
    return List.of(kotlin, java, classes, resources);
  }

  private List<RecordedFile.Origin> originsOf(Path file) {
    Stream<String> sources =
        ofAllSources.contains(file)
            ? timeline.project.fixture.files().stream().filter(Source::isCode).map(Source::path)
            : Stream.empty();
    return Stream.concat(sources, origins.getOrDefault(file, Set.of()).stream())
        .distinct()
        .map(path -> new RecordedFile.Origin(path, path))
        .toList();
  }

  /** As KSP chooses the folder and the name. */
  private Path fileAt(String path, String extension) {
    WatchedFolder folder =
        switch (extension) {
          case "kt" -> kotlin;
          case "java" -> java;
          case "class" -> classes;
          default -> resources;
        };
    return folder.folder.resolve(extension.isEmpty() ? path : path + "." + extension).normalize();
  }

  private Path fileAt(String packageName, String name, String extension) {
    return fileAt(
        packageName.isEmpty() ? name : packageName.replace('.', '/') + "/" + name, extension);
  }

  private synchronized void note(Path file, List<? extends KSFile> sources) {
    Set<String> known = origins.computeIfAbsent(file, unused -> new LinkedHashSet<>());
    sources.forEach(source -> known.add(pathOf(source)));
  }

  private void noteFilesOf(Path file, List<? extends KSDeclaration> declarations) {
    note(
        file,
        declarations.stream()
            .map(KSDeclaration::getContainingFile)
            .filter(Objects::nonNull)
            .toList());
  }

  private synchronized OutputStream create(
      Path file, Dependencies dependencies, Supplier<OutputStream> call) {
    String path = places.pathOf(file.toString());
    OutputStream stream;
    try {
      stream = call.get();
    } catch (Exception refusal) { // Kotlin throws checked ones too.
      Caller caller = timeline.running();
      if (caller != null) {
        refusals.add(
            new RecordedRefusal(
                caller, "createNewFile(" + path + ")", places.withoutFolders(refusal.toString())));
      }
      throw refusal;
    }
    note(file, dependencies.getOriginatingFiles());
    if (dependencies.isAllSources()) {
      ofAllSources.add(file);
    }
    if (origins.size() > timeline.limits.files()) {
      throw exceed(Phrases.count(timeline.limits.files(), "file"), path);
    }
    unfinished.add(file);
    return new FilterOutputStream(stream) {
      private volatile boolean lostBytes;

      @Override
      public void close() throws IOException {
        super.close();
        if (!lostBytes) {
          unfinished.remove(file);
        }
      }

      @Override
      public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
      }

      @Override
      public void write(byte[] content, int offset, int length) throws IOException {
        count(length, path);
        try {
          out.write(content, offset, length);
        } catch (IOException tooLate) { // A PrintWriter swallows it.
          lostBytes = true;
          unfinished.add(file);
          throw tooLate;
        }
      }
    };
  }

  private synchronized void count(int written, String path) {
    bytes += written;
    if (bytes > timeline.limits.outputBytes()) {
      throw exceed(Phrases.count(timeline.limits.outputBytes(), "byte"), path);
    }
  }

  private Error exceed(String limit, String path) {
    Caller caller = timeline.running();
    return timeline.exceed(
        Limits.describeOutput(
            limit, caller == null ? "a processor" : caller.processor().name(), path));
  }

  private final class Generator implements CodeGenerator {
    private final CodeGenerator real;

    Generator(CodeGenerator real) {
      this.real = real;
    }

    @Override
    public OutputStream createNewFile(
        Dependencies dependencies, String packageName, String name, String extension) {
      return create(
          fileAt(packageName, name, extension),
          dependencies,
          () -> real.createNewFile(dependencies, packageName, name, extension));
    }

    @Override
    public OutputStream createNewFileByPath(
        Dependencies dependencies, String path, String extension) {
      return create(
          fileAt(path, extension),
          dependencies,
          () -> real.createNewFileByPath(dependencies, path, extension));
    }

    @Override
    public void associate(
        List<? extends KSFile> sources, String packageName, String name, String extension) {
      real.associate(sources, packageName, name, extension);
      note(fileAt(packageName, name, extension), sources);
    }

    @Override
    public void associateByPath(List<? extends KSFile> sources, String path, String extension) {
      real.associateByPath(sources, path, extension);
      note(fileAt(path, extension), sources);
    }

    @Override
    public void associateWithClasses(
        List<? extends KSClassDeclaration> symbols,
        String packageName,
        String name,
        String extension) {
      real.associateWithClasses(symbols, packageName, name, extension);
      noteFilesOf(fileAt(packageName, name, extension), symbols);
    }

    @Override
    public void associateWithFunctions(
        List<? extends KSFunctionDeclaration> symbols,
        String packageName,
        String name,
        String extension) {
      real.associateWithFunctions(symbols, packageName, name, extension);
      noteFilesOf(fileAt(packageName, name, extension), symbols);
    }

    @Override
    public void associateWithProperties(
        List<? extends KSPropertyDeclaration> symbols,
        String packageName,
        String name,
        String extension) {
      real.associateWithProperties(symbols, packageName, name, extension);
      noteFilesOf(fileAt(packageName, name, extension), symbols);
    }

    @Override
    public Collection<File> getGeneratedFile() {
      return real.getGeneratedFile();
    }
  }
}
