package dev.ringside.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.ringside.internal.syntax.SystemCompiler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager.Location;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** A Java text and its syntax tree. */
record ParsedFile(String text, CompilationUnitTree unit, Trees trees) {
  private static final String IMPLICIT_CLASS = "$Compact$";

  private static final List<String> OPTIONS =
      List.of("-proc:none", "--enable-preview", "-source", "" + Runtime.version().feature());

  /** Text to parse, and what to call it in an error. */
  static final class Input extends SimpleJavaFileObject {
    final String text;
    private final String role;

    Input(String role, String text) {
      // A file without a class declares one of the file's name. No declared class has this one.
      super(URI.create("string:/" + IMPLICIT_CLASS + ".java"), Kind.SOURCE);
      this.role = role;
      this.text = text;
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }

  static void requireThatItParses(Input input) {
    List<ParsedFile> unused = parse(List.of(input));
  }

  /** Starting a parser costs more than most parsing, so one reads all the inputs. */
  static List<ParsedFile> parse(List<Input> inputs) {
    DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    try (StandardJavaFileManager files =
        SystemCompiler.get().getStandardFileManager(problems, Locale.ROOT, UTF_8)) {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
      JavacTask task =
          (JavacTask)
              SystemCompiler.get()
                  .getTask(
                      Writer.nullWriter(),
                      new WithoutPlugins(files),
                      problems,
                      OPTIONS,
                      null,
                      inputs);
      Iterable<? extends CompilationUnitTree> units = task.parse();
      problems.getDiagnostics().forEach(ParsedFile::requireNoError);
      Trees trees = Trees.instance(task);
      List<ParsedFile> parsed = new ArrayList<>();
      for (CompilationUnitTree unit : units) {
        parsed.add(new ParsedFile(inputs.get(parsed.size()).text, unit, trees));
      }
      return parsed;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The top-level types, without the stray semicolons that the parser lists among them. */
  List<ClassTree> types() {
    return unit.getTypeDecls().stream()
        .filter(ClassTree.class::isInstance)
        .map(ClassTree.class::cast)
        .toList();
  }

  /** Negative for a tree that the parser made up. */
  int start(Tree tree) {
    return (int) trees.getSourcePositions().getStartPosition(unit, tree);
  }

  /** Negative for a tree that the parser made up. */
  int end(Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(unit, tree);
  }

  int lineAt(int offset) {
    return (int) unit.getLineMap().getLineNumber(Math.max(0, Math.min(offset, text.length())));
  }

  @Nullable String javadoc(Tree declaration) {
    return trees.getDocComment(new TreePath(new TreePath(unit), declaration));
  }

  /** The whole lines that hold a range, which is a point if it is empty. */
  Lines linesAt(int start, int end) {
    int from = Math.max(0, Math.min(start, text.length()));
    int lineStart =
        Math.max(text.lastIndexOf('\n', from - 1), text.lastIndexOf('\r', from - 1)) + 1;
    int count = lineAt(Math.max(from, end - 1)) - lineAt(from) + 1;
    return new Lines(
        lineAt(from),
        text.substring(lineStart).lines().limit(count).toList(),
        end > start ? -1 : from - lineStart);
  }

  private static void requireNoError(Diagnostic<? extends JavaFileObject> problem) {
    if (problem.getKind() != Diagnostic.Kind.ERROR) {
      return;
    }
    String reason = problem.getMessage(Locale.ROOT);
    if (!(problem.getSource() instanceof Input input)) {
      throw new IllegalArgumentException("A source does not parse: " + reason);
    }
    long line = problem.getLineNumber();
    String quoted = input.text.lines().skip(Math.max(0, line - 1)).findFirst().orElse("").strip();
    throw new IllegalArgumentException(
        String.format(
            Locale.ROOT,
            "The %s does not parse at line %d, column %d: %s\n    %.200s",
            input.role,
            line,
            problem.getColumnNumber(),
            reason,
            quoted));
  }

  /** Spares javac its search of the whole class path for plugins, which parsing has no use for. */
  private static final class WithoutPlugins
      extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private static final ClassLoader EMPTY =
        new ClassLoader(null) {
          @Override
          public Enumeration<URL> getResources(String name) {
            return Collections.emptyEnumeration();
          }
        };

    WithoutPlugins(StandardJavaFileManager files) {
      super(files);
    }

    @Override
    public ClassLoader getClassLoader(Location location) {
      return EMPTY;
    }
  }

  /** The types, or in a compact source file the members of its class. */
  List<Tree> writtenAtTheTop() {
    return types().stream()
        .<Tree>flatMap(type ->
            type.getSimpleName().contentEquals(IMPLICIT_CLASS)
                ? type.getMembers().stream()
                : Stream.of(type))
        .toList();
  }
}
