package dev.ringside.compiletesting.suite;

import static com.google.common.truth.Truth.assertAbout;
import static dev.ringside.compiletesting.CompilationSubject.assertThat;
import static dev.ringside.compiletesting.CompilationSubject.compilations;
import static dev.ringside.compiletesting.Compiler.javac;
import static dev.ringside.compiletesting.JavaFileObjectSubject.assertThat;
import static dev.ringside.compiletesting.JavaFileObjects.forResource;
import static dev.ringside.compiletesting.JavaFileObjects.forSourceLines;
import static dev.ringside.compiletesting.JavaFileObjects.forSourceString;
import static dev.ringside.compiletesting.JavaSourceSubjectFactory.javaSource;
import static dev.ringside.compiletesting.JavaSourcesSubjectFactory.javaSources;
import static dev.ringside.compiletesting.suite.Scripted.write;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.SOURCE_OUTPUT;

import com.google.common.io.ByteSource;
import com.google.common.truth.ExpectFailure;
import com.google.common.truth.Truth;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Plugin;
import com.sun.source.util.Trees;
import dev.ringside.compiletesting.Compilation;
import dev.ringside.compiletesting.CompilationRule;
import dev.ringside.compiletesting.CompileTester;
import dev.ringside.compiletesting.Compiler;
import dev.ringside.compiletesting.JavaSourcesSubject;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.annotation.processing.Filer;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager.Location;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.junit.runner.Description;
import org.junit.runners.model.Statement;

/** Uses of the whole API. The test runs this file as it is, and with the other import prefix. */
@SuppressWarnings({"deprecation", "CheckReturnValue"})
public final class Suite implements Function<Path, List<Use>> {
  private interface Step {
    void run() throws Exception;
  }

  private interface FilerUse {
    Object on(Filer filer) throws IOException;
  }

  /** javac fails if an option asks for this plugin and it is not found. */
  public static final class Idle implements Plugin {
    @Override
    public String getName() {
      return "Idle";
    }

    @Override
    public void init(JavacTask task, String... arguments) {}
  }

  private static final String G = "package g; class G { int size; int size() { return size; } }";

  private final List<Use> uses = new ArrayList<>();
  private final JavaFileObject plain = forSourceString("a.A", "package a; class A { class In {} }");
  private final JavaFileObject broken =
      forSourceLines("a.B", "package a;", "class B {", "\tAbsent one;", "  int two = \"\";", "}");
  private final JavaFileObject raw =
      forSourceString("a.Raw", "package a; class Raw { void f(java.util.List l) { l.add(1); } }");
  private final JavaFileObject usesPrice =
      forSourceString("a.Till", "package a; class Till { shop.Price price; }");

  @Override
  public List<Use> apply(Path folder) {
    outcomes();
    diagnostics();
    generatedFiles();
    fileObjects();
    sources();
    options();
    try {
      paths(folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    processors();
    filer();
    patterns();
    chains();
    rule();
    return uses;
  }

  private void outcomes() {
    Compilation good = javac().compile(plain);
    Compilation bad = javac().compile(broken);
    Compilation warned = javac().withOptions("-Xlint:all").compile(raw);
    passes("succeeded", () -> assertThat(good).succeeded());
    fails("succeeded, with errors", () -> assertThat(bad).succeeded());
    passes("succeeded, with warnings", () -> assertThat(warned).succeeded());
    passes("no warnings", () -> assertThat(good).succeededWithoutWarnings());
    fails("no warnings, with warnings", () -> assertThat(warned).succeededWithoutWarnings());
    fails("no warnings, with errors", () -> assertThat(bad).succeededWithoutWarnings());
    passes("failed", () -> assertThat(bad).failed());
    fails("failed, with no error", () -> assertThat(good).failed());
    passes("the factory", () -> assertAbout(compilations()).that(good).succeeded());
    sees("status", () -> List.of(good.status(), bad.status()));
    sees("the source files", () -> good.sourceFiles().equals(List.of(plain)));
    sees("the compiler", () -> warned.compiler().options());
    sees("errors", () -> describe(bad.errors()) + bad.errors());
    sees("warnings", () -> describe(warned.warnings()));
    sees("printed warnings", () -> warned.warnings().toString());
    sees("the summary notes", () -> describe(javac().compile(raw).notes()));
    sees("the very source object", () -> bad.errors().get(0).getSource().equals(broken));
    throwing("files of a failed compilation", bad::generatedFiles);
    throwing("a source of a failed compilation", () -> assertThat(bad).generatedSourceFile("a.B"));
    passes(
        "a failure goes to the strategy",
        () -> ExpectFailure.expectFailureAbout(compilations(), that -> that.that(bad).succeeded()));
    passes(
        "a chain goes on after a failure",
        () ->
            ExpectFailure.expectFailureAbout(
                compilations(),
                that ->
                    that.that(good)
                        .generatedSourceFile("x.X")
                        .contentsAsUtf8String()
                        .contains("x")));
  }

  private void diagnostics() {
    JavaFileObject file = forSourceLines("a.A", "package a;", "", "  class A {}");
    Compilation all = javac().withProcessors(talker()).compile(file);
    sees("a processor's messages", () -> describe(all.diagnostics()) + all.diagnostics());
    sees(
        "messages by kind",
        () -> List.of(all.errors().size(), all.warnings().size(), all.notes().size()));
    passes("error count", () -> assertThat(all).hadErrorCount(2));
    fails("wrong error count", () -> assertThat(all).hadErrorCount(1));
    passes("warning count", () -> assertThat(all).hadWarningCount(2));
    fails("wrong warning count", () -> assertThat(all).hadWarningCount(0));
    passes("note count", () -> assertThat(all).hadNoteCount(2));
    fails("wrong note count", () -> assertThat(all).hadNoteCount(3));
    passes("error text", () -> assertThat(all).hadErrorContaining("is  wrong (1)"));
    fails("error text with other blanks", () -> assertThat(all).hadErrorContaining("is wrong"));
    passes("empty error text", () -> assertThat(all).hadErrorContaining(""));
    fails("a warning's text as an error", () -> assertThat(all).hadErrorContaining("doubtful"));
    passes("error pattern", () -> assertThat(all).hadErrorContainingMatch("wrong \\(\\d"));
    passes("any error", () -> assertThat(all).hadErrorContainingMatch(".*"));
    fails("wrong error pattern", () -> assertThat(all).hadErrorContainingMatch("^wrong"));
    passes(
        "error pattern with flags",
        () ->
            assertThat(all)
                .hadErrorContainingMatch(Pattern.compile("WRONG", Pattern.CASE_INSENSITIVE)));
    passes("warning text", () -> assertThat(all).hadWarningContaining("doubtful"));
    passes("mandatory warning text", () -> assertThat(all).hadWarningContaining("pressing"));
    fails("wrong warning text", () -> assertThat(all).hadWarningContaining("wrong"));
    passes("warning pattern", () -> assertThat(all).hadWarningContainingMatch("doubt.ul"));
    fails(
        "wrong warning pattern",
        () -> assertThat(all).hadWarningContainingMatch(Pattern.compile("x+y")));
    passes("note text", () -> assertThat(all).hadNoteContaining("first\n  second"));
    fails("wrong note text", () -> assertThat(all).hadNoteContaining("first second"));
    passes("note pattern", () -> assertThat(all).hadNoteContainingMatch("sec.nd"));
    fails(
        "wrong note pattern",
        () -> assertThat(all).hadNoteContainingMatch(Pattern.compile("first.second")));
    passes("in a file", () -> assertThat(all).hadErrorContaining("wrong").inFile(file));
    passes(
        "in a file of the same name",
        () -> assertThat(all).hadErrorContaining("wrong").inFile(plain));
    fails("in another file", () -> assertThat(all).hadErrorContaining("wrong").inFile(broken));
    fails(
        "in a file of the same simple name",
        () -> assertThat(all).hadErrorContaining("wrong").inFile(forSourceString("A", "")));
    fails("in no file", () -> assertThat(all).hadErrorContaining("nowhere").inFile(file));
    passes("on a line", () -> assertThat(all).hadErrorContaining("wrong").inFile(file).onLine(3));
    fails(
        "on another line",
        () -> assertThat(all).hadErrorContaining("wrong").inFile(file).onLine(1));
    passes(
        "on a line with text",
        () -> assertThat(all).hadErrorContaining("wrong").inFile(file).onLineContaining("class A"));
    throwing(
        "on one of several lines with a text",
        () -> assertThat(all).hadErrorContaining("wrong").inFile(file).onLineContaining("a"));
    throwing(
        "on a line with an empty text",
        () -> assertThat(all).hadErrorContaining("wrong").inFile(file).onLineContaining(""));
    fails(
        "on a line with other text",
        () -> assertThat(all).hadErrorContaining("wrong").inFile(file).onLineContaining("package"));
    passes(
        "at a column",
        () -> assertThat(all).hadErrorContaining("wrong").inFile(file).onLine(3).atColumn(3));
    fails(
        "at another column",
        () -> assertThat(all).hadErrorContaining("wrong").inFile(file).onLine(3).atColumn(4));

    Compilation unparsed =
        javac().withProcessors(talker()).compile(forSourceString("A", "class {"));
    passes("no warning, though no round ran", () -> assertThat(unparsed).hadWarningCount(0));
    sees("syntax errors", () -> describe(unparsed.errors()) + unparsed.errors());
    sees(
        "the cap on errors",
        () ->
            javac()
                .compile(
                    forSourceString(
                        "A",
                        IntStream.range(0, 120)
                            .mapToObj(i -> "X" + i + " x" + i + ";")
                            .collect(joining("\n", "class A {", "}"))))
                .errors()
                .size());
    sees(
        "an error in generated code",
        () -> {
          Compilation result =
              javac().withProcessors(writer("package g; class G { Absent a; }")).compile(plain);
          return describe(result.errors()) + result.errors();
        });
    passes(
        "a warning in generated code",
        () -> {
          Compilation result =
              javac()
                  .withOptions("-Xlint:rawtypes")
                  .withProcessors(writer("package g; class G { java.util.List a; }"))
                  .compile(plain);
          assertThat(result)
              .hadWarningContaining("raw type")
              .inFile(result.generatedSourceFile("g.G").orElseThrow())
              .onLineContaining("List a");
        });
    sees(
        "CRLF and accents",
        () -> {
          Compilation result =
              javac().compile(forSourceString("A", "// é\r\nclass A {\r\n Absent a; }"));
          return describe(result.errors()) + result.errors();
        });
    sees(
        "a byte-order mark",
        () -> javac().compile(forSourceString("A", "\uFEFFclass A {}")).errors().toString());
  }

  private void generatedFiles() {
    Compilation result = javac().withProcessors(writer(G)).compile(plain);
    sees(
        "names, URIs and kinds",
        () -> result.generatedFiles().stream().map(Suite::describe).sorted().toList());
    sees(
        "the generated sources",
        () -> result.generatedSourceFiles().stream().map(Suite::describe).toList());
    sees(
        "a source's text",
        () -> result.generatedSourceFile("g.G").orElseThrow().getCharContent(true));
    sees(
        "a class's bytes",
        () ->
            Arrays.toString(
                result
                    .generatedFile(CLASS_OUTPUT, "a", "A.class")
                    .orElseThrow()
                    .openInputStream()
                    .readAllBytes()));
    sees("a missing file", () -> result.generatedFile(CLASS_OUTPUT, "g/G.java"));
    sees("the end of a path", () -> result.generatedFile(SOURCE_OUTPUT, "G.java"));
    sees(
        "a path from the root", () -> result.generatedFile(SOURCE_OUTPUT, "/g/G.java").isPresent());
    sees(
        "a package with slashes",
        () -> result.generatedFile(CLASS_OUTPUT, "META-INF/x", "list.txt").isPresent());
    sees("a source by its path", () -> result.generatedSourceFile("g/G").isPresent());
    passes("a source", () -> assertThat(result).generatedSourceFile("g.G"));
    fails("a missing source", () -> assertThat(result).generatedSourceFile("g.H"));
    fails("an input as a source", () -> assertThat(result).generatedSourceFile("a.A"));
    passes(
        "a compiled class", () -> assertThat(result).generatedFile(CLASS_OUTPUT, "a/A$In.class"));
    passes(
        "a resource",
        () -> assertThat(result).generatedFile(CLASS_OUTPUT, "", "META-INF/x/list.txt"));
    fails(
        "a resource elsewhere",
        () -> assertThat(result).generatedFile(SOURCE_OUTPUT, "META-INF/x/list.txt"));
    passes(
        "line ends stay",
        () ->
            assertThat(result)
                .generatedFile(CLASS_OUTPUT, "META-INF/x/list.txt")
                .contentsAsUtf8String()
                .isEqualTo("one\r\n"));
    fails(
        "other line ends",
        () ->
            assertThat(result)
                .generatedFile(CLASS_OUTPUT, "META-INF/x/list.txt")
                .contentsAsUtf8String()
                .isEqualTo("one\n"));
    fails(
        "another charset",
        () ->
            assertThat(result)
                .generatedSourceFile("g.G")
                .contentsAsString(UTF_16)
                .contains("class"));
    passes("bytes", () -> assertThat(result).generatedSourceFile("g.G").hasContents(bytes(G)));
    fails(
        "other bytes",
        () -> assertThat(result).generatedSourceFile("g.G").hasContents(bytes(G + " ")));
    passes(
        "equivalent to a resource",
        () ->
            assertThat(result)
                .generatedSourceFile("g.G")
                .hasSourceEquivalentTo(forResource("shop/G.txt")));
    fails(
        "not equivalent",
        () ->
            assertThat(result)
                .generatedSourceFile("g.G")
                .hasSourceEquivalentTo(source(G.replace("int size;", "long size;"))));
    passes(
        "a part",
        () ->
            assertThat(result)
                .generatedSourceFile("g.G")
                .containsElementsIn(source("package g; class G { int size; }")));
    fails(
        "no part",
        () ->
            assertThat(result)
                .generatedSourceFile("g.G")
                .containsElementsIn(source("package g; class G { int count; }")));
    fails(
        "a part with another body",
        () ->
            assertThat(result)
                .generatedSourceFile("g.G")
                .containsElementsIn(source("package g; class G { int size() { return 0; } }")));
    sees(
        "the order of several sources",
        () ->
            javac()
                .withProcessors(
                    new Scripted((env, root) -> {
                      for (String name : List.of("One", "Two", "Three", "Four", "Five")) {
                        write(env.getFiler().createSourceFile(name), "class " + name + " {}");
                      }
                    }))
                .compile(plain)
                .generatedSourceFiles()
                .stream()
                .map(JavaFileObject::getName)
                .toList());
    Compilation odd =
        javac()
            .withProcessors(
                new Scripted((env, root) -> {
                  env.getFiler()
                      .createResource(CLASS_OUTPUT, "", "open.txt")
                      .openWriter()
                      .append("x")
                      .flush();
                  write(
                      env.getFiler().createResource(SOURCE_OUTPUT, "doc", "Sample.java"),
                      "not Java");
                  write(env.getFiler().createResource(SOURCE_OUTPUT, "doc", "index.html"), "");
                }))
            .compile(plain);
    sees(
        "resources of other kinds",
        () -> odd.generatedFiles().stream().map(Suite::describe).sorted().toList());
    throwing(
        "reading a file that was never closed",
        () -> odd.generatedFile(CLASS_OUTPUT, "open.txt").orElseThrow().openInputStream());
    sees(
        "a file that was never closed",
        () -> odd.generatedFile(CLASS_OUTPUT, "open.txt").isPresent());
  }

  private void fileObjects() {
    sees("a text's name", () -> describe(forSourceString("x.y.Z", "class Other {}")));
    sees("lines", () -> forSourceLines("Z", List.of("one", "two")).getCharContent(false));
    sees("a text's reader", () -> new BufferedReader(plain.openReader(true)).readLine());
    sees(
        "a text's compatible names",
        () ->
            List.of(
                plain.isNameCompatible("A", JavaFileObject.Kind.SOURCE),
                plain.isNameCompatible("B", JavaFileObject.Kind.SOURCE)));
    throwing("code as a name", () -> forSourceLines("package a;", "class A {}"));
    throwing("a name with a blank", () -> forSourceString("a b", ""));
    throwing("writing to a text", plain::openWriter);
    sees("a resource in a folder", () -> describe(forResource("shop/Price.java")));
    sees("a resource of another kind", () -> describe(forResource("shop/G.txt")));
    sees("a resource in a jar", () -> describe(forResource("org/junit/Test.class")));
    throwing("a missing resource", () -> forResource("shop/Absent.java"));
    passes(
        "equal files",
        () ->
            assertThat(plain)
                .isEqualTo(forSourceString("Other", "package a; class A { class In {} }")));
    fails("unequal files", () -> assertThat(plain).isEqualTo(broken));
    fails("a file and a text", () -> assertThat(plain).isEqualTo("a/A.java"));
    passes(
        "layout and comments",
        () ->
            assertThat(source("class A{int a;}"))
                .hasSourceEquivalentTo(source("/** A. */ class A {\n  int a; // One.\n}")));
    fails(
        "another member order",
        () ->
            assertThat(source("class A { int a; int b; }"))
                .hasSourceEquivalentTo(source("class A { int b; int a; }")));
    fails(
        "another import",
        () ->
            assertThat(source("import a.B; class A {}"))
                .hasSourceEquivalentTo(source("class A {}")));
    fails(
        "another literal",
        () ->
            assertThat(source("class A { int a = 1; }"))
                .hasSourceEquivalentTo(source("class A { int a = 2; }")));
    fails(
        "another modifier",
        () -> assertThat(source("final class A {}")).hasSourceEquivalentTo(source("class A {}")));
    passes(
        "some of the imports",
        () ->
            assertThat(source("import a.B; import a.C; class A {}"))
                .containsElementsIn(source("import a.C; class A {}")));
    passes(
        "part of a nested type",
        () ->
            assertThat(source("class A { int a; class B { int b; int c; } }"))
                .containsElementsIn(source("class A { class B { int c; } }")));
    passes(
        "one of the overloads",
        () ->
            assertThat(source("class A { A() {} A(int a) {} void f() {} void f(int a) {} }"))
                .containsElementsIn(source("class A { A(int a) {} void f(int a) {} }")));
    fails(
        "a part in another package",
        () ->
            assertThat(source("package a; class A {}"))
                .containsElementsIn(source("package b; class A {}")));
    fails(
        "a part with no package",
        () -> assertThat(source("package a; class A {}")).containsElementsIn(source("class A {}")));
    fails(
        "a part without the annotation",
        () ->
            assertThat(source("@Deprecated class A {}")).containsElementsIn(source("class A {}")));
    fails(
        "a part without the supertype",
        () -> assertThat(source("class A extends B {}")).containsElementsIn(source("class A {}")));
    fails(
        "a part with fewer statements",
        () ->
            assertThat(source("class A { void f() { a(); b(); } }"))
                .containsElementsIn(source("class A { void f() { a(); } }")));
    fails(
        "a part in another order",
        () ->
            assertThat(source("class A { void f() {} void g() {} }"))
                .containsElementsIn(source("class A { void g() {} void f() {} }")));
    fails(
        "a nested part in another order",
        () ->
            assertThat(source("class A { class B { int a; int b; } }"))
                .containsElementsIn(source("class A { class B { int b; int a; } }")));
    fails(
        "overloads in another order",
        () ->
            assertThat(source("class A { A() {} A(int a) {} }"))
                .containsElementsIn(source("class A { A(int a) {} A() {} }")));
    passes(
        "a part with gaps",
        () ->
            assertThat(source("class A { int x; int y; int a; void f(int[] a) {} void g() {} }"))
                .containsElementsIn(source("class A { int x; int a; void f(int[] a) {} }")));
    fails(
        "a part without the initialiser",
        () ->
            assertThat(source("class A { static {} int a; }"))
                .containsElementsIn(source("class A { int a; }")));
    passes(
        "a part with the initialiser",
        () ->
            assertThat(source("class A { static {} int a; }"))
                .containsElementsIn(source("class A { static {} }")));
    throwing(
        "an expected source that does not parse",
        () -> assertThat(plain).hasSourceEquivalentTo(source("class {")));
    throwing(
        "an actual source that does not parse",
        () -> assertThat(source("class {")).containsElementsIn(plain));
  }

  private void sources() {
    compiles(
        "a name in another package",
        javac(),
        forSourceString("x.Y", "package a; class A { Absent a; }"));
    compiles(
        "a public class under another name",
        javac(),
        forSourceString("a.Y", "package a; public class A {}"));
    compiles(
        "a type that only the name promises",
        javac(),
        forSourceString("x.Y", "class A { x.Y y; }"));
    compiles("two files of one name", javac(), source("class A {}"), source("class B { A a; }"));
    sees(
        "an error in the second of one name",
        () -> {
          JavaFileObject second = source("class B { Absent a; }");
          return javac()
              .compile(source("class A {}"), second)
              .errors()
              .get(0)
              .getSource()
              .equals(second);
        });
    compiles("one file twice", javac(), plain, plain);
    compiles("one class twice", javac(), source("class A {}"), source("class A {}"));
    compiles("an empty file", javac(), source(""));
    compiles(
        "a package-info", javac(), forSourceString("a.package-info", "@Deprecated package a;"));

    compiles("a resource", javac(), forResource("shop/Broken.java"));
    compiles("a source found on the class path", javac(), usesPrice);
    compiles(
        "an error in a source on the class path",
        javac(),
        source("package shop; class A { Broken b; }"));
    compiles(
        "a source that is given and on the class path",
        javac(),
        usesPrice,
        forResource("shop/Price.java"));
    compiles(
        "a file object of the test's own",
        javac(),
        new SimpleJavaFileObject(URI.create("string:///any"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean lenient) {
            return "public class A { Absent a; }";
          }

          @Override
          public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
          }
        });
    throwing("no files", () -> javac().compile());
    throwing("a file that is no source", () -> javac().compile(forResource("shop/G.txt")));
  }

  private void options() {
    JavaFileObject record = source("record A() {}");
    sees(
        "options replace",
        () -> javac().withOptions("-a").withOptions(List.of("--release", 11)).options());
    sees(
        "equal compilers",
        () -> {
          Compiler base = javac();
          return base.withOptions("-g").equals(base.withOptions("-g"));
        });
    compiles("--release", javac().withOptions("--release", 11), record);
    compiles("-source and -target", javac().withOptions("-source", "1.8", "-target", "1.8"), plain);
    compiles("-Werror", javac().withOptions("-Xlint:all", "-Werror"), raw);
    compiles("-proc:only", javac().withOptions("-proc:only").withProcessors(writer(G)), plain);
    compiles("-proc:none", javac().withOptions("-proc:none").withProcessors(writer(G)), plain);
    compiles("-implicit:none", javac().withOptions("-implicit:none"), usesPrice);
    compiles(
        "the warning on implicit sources",
        javac().withProcessors(writer(G)),
        source("class A { Object o = new shop.Price(); }"));
    compiles(
        "-implicit:class",
        javac().withOptions("-implicit:class").withProcessors(writer(G)),
        usesPrice);
    compiles("-encoding", javac().withOptions("-encoding", "ISO-8859-1"), plain);
    compiles(
        "-processor",
        javac().withOptions("-processor", "no.Such").withProcessors(writer(G)),
        plain);
    compiles(
        "an option that no processor knows",
        javac().withOptions("-Akey=value").withProcessors(writer(G)),
        plain);
    compiles(
        "-Xlint:processing",
        javac().withOptions("-Xlint:processing").withProcessors(writer(G)),
        source("@B class A {} @interface B {}"));
    compiles("-nowarn", javac().withOptions("-nowarn").withProcessors(talker()), plain);
    compiles("-Xmaxerrs", javac().withOptions("-Xmaxerrs", 1), source("class A { X x; Y y; }"));
    throwing("an unknown option", () -> javac().withOptions("-unknown").compile(plain));
    throwing("an option with no value", () -> javac().withOptions("-source").compile(plain));
    throwing(
        "--release with -source",
        () -> javac().withOptions("--release", 11, "-source", 11).compile(plain));
    JavaCompiler real = ToolProvider.getSystemJavaCompiler();
    compiles("a given javac", Compiler.compiler(real), broken);
    sees(
        "a compiler around javac",
        () -> {
          Set<String> calls = new TreeSet<>();
          Object around =
              Proxy.newProxyInstance(
                  getClass().getClassLoader(),
                  new Class<?>[] {JavaCompiler.class},
                  (self, method, arguments) -> {
                    calls.add(method.getName());
                    return method.invoke(real, arguments);
                  });
          return Compiler.compiler((JavaCompiler) around).compile(plain).status() + " " + calls;
        });
  }

  private void paths(Path folder) throws IOException {
    File library = Files.createDirectories(folder.resolve("my library/lib")).getParent().toFile();
    Files.writeString(library.toPath().resolve("lib/L.java"), "package lib; public class L {}");
    Files.writeString(library.toPath().resolve("setting.txt"), "on");
    File jar = folder.resolve("sources.jar").toFile();
    try (ZipOutputStream out = new ZipOutputStream(new FileOutputStream(jar))) {
      out.putNextEntry(new ZipEntry("lib/L.java"));
      out.write("package lib; public class L { java.util.List raw; }".getBytes(UTF_8));
    }
    JavaFileObject user = source("class A { lib.L l; }");
    JavaFileObject needsJUnit = source("class A { org.junit.Test t; }");
    URL inTheJar = URI.create("jar:" + jar.toURI() + "!/lib/L.java").toURL();
    compiles("the test's class path", javac(), needsJUnit);
    compiles("an empty class path", javac().withClasspath(List.of()), needsJUnit);
    compiles("a class path", javac().withClasspath(List.of(library)), user);
    compiles(
        "class paths replace",
        javac().withClasspath(List.of(library)).withClasspath(List.of()),
        user);
    compiles(
        "a missing entry", javac().withClasspath(List.of(new File(library, "no"), library)), user);
    compiles("sources in a jar", javac().withClasspath(List.of(jar)), user);
    compiles(
        "a resource from a jar", javac().withOptions("-Xlint:rawtypes"), forResource(inTheJar));
    compiles("-classpath", javac().withOptions("-classpath", library), user);
    compiles("--class-path=", javac().withOptions("--class-path=" + library), user);
    compiles(
        "-cp after withClasspath",
        javac().withClasspath(List.of()).withOptions("-cp", library),
        user);
    compiles("-sourcepath", javac().withOptions("-sourcepath", library), user);
    compiles(
        "-sourcepath hides the class path's sources",
        javac().withOptions("-sourcepath", library),
        usesPrice);
    compiles(
        "-d and -s",
        javac().withOptions("-d", library, "-s", library).withProcessors(writer(G)),
        plain);
    sees("no class path", () -> List.of(javac().classPath(), javac().annotationProcessorPath()));
    sees(
        "the JVM's class path",
        () -> javac().withClasspathFrom(ClassLoader.getSystemClassLoader()).classPath());
    sees(
        "a loader's class path",
        () -> {
          try (URLClassLoader loader =
              new URLClassLoader(
                  new URL[] {jar.toURI().toURL()}, ClassLoader.getPlatformClassLoader())) {
            Compiler compiler = javac().withClasspathFrom(loader);
            return compiler.classPath() + " " + compiler.compile(user).status();
          }
        });
    throwing("a loader with no files", () -> javac().withClasspathFrom(new ClassLoader() {}));
    compiles(
        "a resource on the class path",
        javac().withClasspath(List.of(library)).withProcessors(reader(StandardLocation.CLASS_PATH)),
        plain);
    compiles(
        "a processor path",
        javac()
            .withAnnotationProcessorPath(List.of(library))
            .withProcessors(reader(StandardLocation.ANNOTATION_PROCESSOR_PATH)),
        plain);
    compiles(
        "-processorpath",
        javac()
            .withOptions("-processorpath", library)
            .withProcessors(reader(StandardLocation.ANNOTATION_PROCESSOR_PATH)),
        plain);
    File registry = folder.resolve("registry").toFile();
    Files.writeString(
        Files.createDirectories(registry.toPath().resolve("META-INF/services"))
            .resolve(Processor.class.getName()),
        "no.Such");
    compiles(
        "no discovery on the processor path",
        javac().withAnnotationProcessorPath(List.of(registry)),
        plain);
    Files.writeString(
        registry.toPath().resolve("META-INF/services/" + Plugin.class.getName()),
        Idle.class.getName());
    compiles(
        "a plugin on the processor path",
        javac().withAnnotationProcessorPath(List.of(registry)).withOptions("-Xplugin:Idle"),
        plain);
    compiles("no discovery on the class path", javac().withClasspath(List.of(registry)), plain);
    passes(
        "a chain with a class path",
        () ->
            assertAbout(javaSource())
                .that(user)
                .withClasspath(List.of(library))
                .compilesWithoutError());
    passes(
        "a chain with a loader",
        () ->
            assertAbout(javaSource())
                .that(needsJUnit)
                .withClasspathFrom(ClassLoader.getPlatformClassLoader())
                .failsToCompile());
  }

  private void processors() {
    compiles(
        "processors replace",
        javac().withProcessors(talker()).withProcessors(List.of(writer(G))),
        plain);
    compiles("two processors", javac().withProcessors(writer(G), talker()), plain);
    throwing(
        "a processor's exception",
        () ->
            javac()
                .withProcessors(
                    new Scripted((env, root) -> {
                      throw new ArithmeticException("no");
                    }))
                .compile(plain));
    throwing(
        "a processor's assertion",
        () ->
            javac()
                .withProcessors(
                    new Scripted((env, root) -> {
                      throw new AssertionError("no");
                    }))
                .compile(plain));
    throwing(
        "a second use of an AbstractProcessor",
        () -> {
          Compiler compiler = javac().withProcessors(writer(G));
          compiler.compile(plain);
          compiler.compile(plain);
        });
    passes(
        "a second use of one that never started",
        () -> {
          Compiler compiler = javac().withProcessors(writer(G));
          compiler.compile(source("class {"));
          assertThat(compiler.compile(plain)).generatedSourceFile("g.G");
        });
    sees(
        "what a processor sees",
        () -> {
          List<Object> seen = new ArrayList<>();
          javac()
              .withOptions("-Akey=value")
              .withProcessors(
                  new Scripted((env, root) -> {
                    seen.add(env.getOptions());
                    seen.add(env.getLocale());
                    seen.add(env.getClass());
                    seen.add(
                        describe(
                            Trees.instance(env)
                                .getPath(root)
                                .getCompilationUnit()
                                .getSourceFile()));
                  }))
              .compile(forResource("shop/Price.java"));
          return seen;
        });
  }

  private void filer() {
    for (int count : List.of(1, 2, 3, 5, 8, 13, 40)) {
      finds(
          "the order of " + count + " sources and their classes",
          filer -> {
            for (int i = 0; i < count; i++) {
              write(filer.createSourceFile("a.G" + i), "package a; class G" + i + " {}");
            }
            return "";
          });
    }
    finds("an output's name", filer -> filer.createResource(CLASS_OUTPUT, "a.b", "c.txt").toUri());
    finds(
        "a source's name",
        filer -> {
          JavaFileObject file = filer.createSourceFile("g.G");
          write(file, G);
          return describe(file);
        });
    finds(
        "a missing output's bytes",
        filer -> filer.getResource(CLASS_OUTPUT, "", "x").openInputStream());
    finds(
        "a missing output's text",
        filer -> filer.getResource(SOURCE_OUTPUT, "", "x").getCharContent(true));
    finds(
        "a missing output's reader",
        filer -> filer.getResource(CLASS_OUTPUT, "", "x").openReader(true));
    finds(
        "an output that is written twice",
        filer -> {
          write(filer.createResource(CLASS_OUTPUT, "", "x"), "one");
          return filer.createResource(CLASS_OUTPUT, "", "x");
        });
    finds(
        "an output that is read and then written",
        filer -> {
          long time = filer.getResource(CLASS_OUTPUT, "", "x").getLastModified();
          write(filer.createResource(CLASS_OUTPUT, "", "x"), "one");
          return time;
        });
    for (Location path : List.of(StandardLocation.SOURCE_PATH, StandardLocation.CLASS_PATH)) {
      finds(
          "a given source on the " + path,
          filer -> filer.getResource(path, "a", "A.java").getCharContent(true));
    }
    for (String name : List.of("/x", "../x", "a//x", "a:x")) {
      finds(
          "an output named " + name,
          filer -> {
            write(filer.createResource(CLASS_OUTPUT, "", name), "text");
            return "";
          });
    }
    finds(
        "an output in another location",
        filer -> {
          write(
              filer.createResource(StandardLocation.locationFor("OTHER_OUTPUT"), "a", "x"), "text");
          return "";
        });
    compiles(
        "a note that names a generated source",
        javac()
            .withProcessors(
                writer("package g; class G { void f(java.util.List l) { l.add(1); } }")),
        plain);
    compiles(
        "a native header",
        javac().withOptions("-h", "."),
        forSourceString("N", "class N { native void f(); }"));
  }

  /** Compares what a processor gets from its Filer, and the files at the end, in their order. */
  private void finds(String name, FilerUse use) {
    sees(
        name,
        () -> {
          List<Object> seen = new ArrayList<>();
          Scripted.Script script =
              (env, root) -> {
                try {
                  seen.add(use.on(env.getFiler()));
                } catch (IOException e) {
                  seen.add(e instanceof FilerException ? e : e.getClass());
                }
              };
          for (JavaFileObject file :
              javac().withProcessors(new Scripted(script)).compile(plain).generatedFiles()) {
            seen.add(describe(file));
            try {
              seen.add(
                  file.getKind() == JavaFileObject.Kind.CLASS ? "" : file.getCharContent(true));
            } catch (FileNotFoundException e) {
              seen.add("no content");
            }
          }
          return seen;
        });
  }

  private void patterns() {
    passes(
        "part of an anonymous class",
        part(
            "class A { Object o = new Object() { int a; void f() {} }; }",
            "class A { Object o = new Object() { void f() {} }; }"));
    passes(
        "part of a local class",
        part(
            "class A { void f() { class L { int a; class M { int b; int c; } } } }",
            "class A { void f() { class L { class M { int c; } } } }"));
    passes(
        "part of the second of two anonymous classes",
        part(
            "class A { { f(new B() { int a; }, new B() { int a; int b; }); } }",
            "class A { { f(new B() { int a; }, new B() { int b; }); } }"));
    passes(
        "part of one declaration of an anonymous class",
        part(
            "class A { Object o = new B() { int a, b = 1, c; }; }",
            "class A { Object o = new B() { int b = 1; }; }"));
    fails(
        "part of an anonymous class, with another value",
        part(
            "class A { Object o = new B() { int a; int b = 1; }; }",
            "class A { Object o = new B() { int b = 2; }; }"));
    fails(
        "part of an anonymous class, in another order",
        part(
            "class A { Object o = new B() { int a; int b; int c; }; }",
            "class A { Object o = new B() { int c; int a; }; }"));
    fails(
        "part of an anonymous class, without its initialiser",
        part(
            "class A { Object o = new B() { {} int a; }; }",
            "class A { Object o = new B() { int a; }; }"));
    fails(
        "part of a local enum",
        part("class A { void f() { enum E { X, Y } } }", "class A { void f() { enum E { Y } } }"));
    fails("part of an enum's constants", part("enum E { X, Y }", "enum E { Y }"));
    fails("part of an enum's methods", part("enum E { X; void f() {} }", "enum E { X }"));
    fails(
        "part of a constant's body",
        part("enum E { X { void f() {} void g() {} } }", "enum E { X { void g() {} } }"));
    fails(
        "part of an interface",
        part("interface I { void f(); void g(); }", "interface I { void g(); }"));
    fails(
        "part of an annotation type",
        part("@interface I { int f(); int g(); }", "@interface I { int g(); }"));
    fails("part of a record", part("record R() { void f() {} }", "record R() {}"));
    passes(
        "part of a class in an interface",
        part("interface I { class A { int a; int b; } }", "interface I { class A { int b; } }"));
    passes(
        "part of a class, without its interface",
        part("class A { interface I {} int a; }", "class A { int a; }"));
    fails("part of the top-level types", part("class A {} class B {}", "class A {}"));
    fails("part of a file, with no type", part("class A {}", ""));
    passes(
        "part of a package-info",
        part("@B package a; import b.B; import b.C;", "@B package a; import b.B;"));
    fails("part of a package-info, without its annotation", part("@B package a;", "package a;"));
    fails(
        "part of a module",
        part("module m { requires a; requires b; }", "module m { requires a; }"));
    throwing(
        "a syntax error in what a part leaves out",
        part(
            "class A { Object o = new B() { int a = ; }; }", "class A { Object o = new B() {}; }"));
  }

  private static Step part(String source, String pattern) {
    return () -> assertThat(source(source)).containsElementsIn(source(pattern));
  }

  private void chains() {
    CompileTester.SuccessfulCompilationClause good = chain(plain, writer(G)).compilesWithoutError();
    CompileTester.UnsuccessfulCompilationClause bad = chain(plain, talker()).failsToCompile();
    passes(
        "chain: clean",
        () ->
            chain(plain, writer(G))
                .compilesWithoutWarnings()
                .withNoteCount(0)
                .and()
                .generatesSources(source(G)));
    fails("chain: lint is on", () -> assertAbout(javaSource()).that(raw).compilesWithoutWarnings());
    passes(
        "chain: lint can be turned off",
        () ->
            assertAbout(javaSource())
                .that(raw)
                .withCompilerOptions("-Xlint:-rawtypes")
                .withCompilerOptions(List.of("-Xlint:-unchecked"))
                .compilesWithoutWarnings());
    passes(
        "chain: lint's warnings",
        () ->
            JavaSourcesSubject.assertThat(raw)
                .compilesWithoutError()
                .withWarningCount(2)
                .withWarningContaining("raw type")
                .in(raw)
                .onLine(1));
    fails(
        "chain: compiles, with errors",
        () -> JavaSourcesSubject.assertThat(plain, broken).compilesWithoutError());
    fails(
        "chain: fails, with no error",
        () ->
            assertAbout(javaSources())
                .that(List.of(plain))
                .processedWith(List.of())
                .failsToCompile());
    passes(
        "chain: all links",
        () ->
            bad.withErrorContaining("wrong")
                .in(plain)
                .onLine(1)
                .atColumn(12)
                .and()
                .withErrorCount(2)
                .withWarningContaining("doubtful")
                .and()
                .withNoteContaining("first")
                .in(plain)
                .and()
                .withNoteCount(2));
    fails("chain: error text", () -> bad.withErrorContaining("right"));
    fails("chain: error count", () -> bad.withErrorCount(3));
    fails("chain: warning text", () -> bad.withWarningContaining("right"));
    fails("chain: warning count", () -> bad.withWarningCount(3));
    fails("chain: note text", () -> good.withNoteContaining("first"));
    fails("chain: note count", () -> good.withNoteCount(1));
    fails("chain: file", () -> bad.withErrorContaining("wrong").in(broken));
    fails(
        "chain: line",
        () ->
            chain(broken, writer(G))
                .failsToCompile()
                .withErrorContaining("Absent")
                .in(broken)
                .onLine(2));
    fails("chain: column", () -> bad.withErrorContaining("wrong").in(plain).onLine(1).atColumn(1));
    passes(
        "chain: sources",
        () ->
            good.and()
                .generatesSources(forResource("shop/G.txt"))
                .and()
                .generatesSources(source(G), source(G)));
    fails(
        "chain: a source that differs",
        () -> good.and().generatesSources(source("package g; class G {}")));
    fails(
        "chain: a missing source",
        () -> good.and().generatesSources(source(G), source("class H {}")));
    fails(
        "chain: no source at all",
        () ->
            JavaSourcesSubject.assertThat(plain)
                .compilesWithoutError()
                .and()
                .generatesSources(plain));
    throwing(
        "chain: a source that does not parse",
        () -> good.and().generatesSources(source("class {")));
    passes("chain: files", () -> good.and().generatesFiles(source(G)));
    fails("chain: a file in another layout", () -> good.and().generatesFiles(source(G + "\n")));
    fails("chain: a file of another kind", () -> good.and().generatesFiles(source("one\r\n")));
    passes(
        "chain: a named file",
        () ->
            good.and()
                .generatesFileNamed(CLASS_OUTPUT, "", "META-INF/x/list.txt")
                .withContents(bytes("one\r\n"))
                .withStringContents(UTF_8, "one\r\n")
                .and()
                .generatesFileNamed(CLASS_OUTPUT, "g", "G.class"));
    fails(
        "chain: a missing file", () -> good.and().generatesFileNamed(CLASS_OUTPUT, "g", "H.class"));
    fails(
        "chain: other bytes",
        () -> good.and().generatesFileNamed(SOURCE_OUTPUT, "g", "G.java").withContents(bytes("")));
    fails(
        "chain: other text",
        () ->
            good.and()
                .generatesFileNamed(SOURCE_OUTPUT, "g", "G.java")
                .withStringContents(UTF_8, ""));
    passes(
        "chain: parses as",
        () -> JavaSourcesSubject.assertThat(plain, source(G)).parsesAs(forResource("shop/G.txt")));
    fails(
        "chain: parses otherwise",
        () -> assertAbout(javaSource()).that(plain).parsesAs(source("package a; class A {}")));
    fails("chain: parses as another type", () -> chain(plain, talker()).parsesAs(source(G)));
    throwing(
        "chain: does not parse",
        () -> JavaSourcesSubject.assertThat(source("class {")).parsesAs(plain));
  }

  private void rule() {
    sees(
        "the rule's utilities",
        () -> {
          List<Object> seen = new ArrayList<>();
          inRule(rule -> {
            seen.add(
                rule.getTypes()
                    .erasure(rule.getElements().getTypeElement("java.util.List").asType())
                    .toString());
            seen.add(String.valueOf(rule.getElements().getTypeElement("org.junit.Test")));
            seen.add(String.valueOf(rule.getElements().getTypeElement("shop.Price")));
          });
          return seen;
        });
    fails(
        "a failure in the rule", () -> inRule(rule -> Truth.assertThat(rule.getTypes()).isNull()));
    throwing(
        "an exception in the rule",
        () ->
            inRule(rule -> {
              throw new ArithmeticException();
            }));
    throwing("elements outside the rule", () -> new CompilationRule().getElements());
    throwing("types outside the rule", () -> new CompilationRule().getTypes());
  }

  private static void inRule(Consumer<CompilationRule> test) throws Exception {
    CompilationRule rule = new CompilationRule();
    Statement body =
        new Statement() {
          @Override
          public void evaluate() {
            test.accept(rule);
          }
        };
    try {
      rule.apply(body, Description.EMPTY).evaluate();
    } catch (Exception | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  private static CompileTester chain(JavaFileObject file, Processor processor) {
    return assertAbout(javaSource()).that(file).processedWith(processor);
  }

  private static Processor writer(String text) {
    return new Scripted((env, root) -> {
      write(env.getFiler().createSourceFile("g.G"), text);
      write(env.getFiler().createResource(CLASS_OUTPUT, "", "META-INF/x/list.txt"), "one\r\n");
    });
  }

  private static Processor talker() {
    return new Scripted((env, root) -> {
      env.getMessager().printMessage(Diagnostic.Kind.ERROR, "This is  wrong (1)", root);
      env.getMessager().printMessage(Diagnostic.Kind.ERROR, "It is nowhere");
      env.getMessager().printMessage(Diagnostic.Kind.WARNING, "doubtful");
      env.getMessager().printMessage(Diagnostic.Kind.MANDATORY_WARNING, "pressing");
      env.getMessager().printMessage(Diagnostic.Kind.NOTE, "first\nsecond", root);
      env.getMessager().printMessage(Diagnostic.Kind.OTHER, "other");
    });
  }

  private static Processor reader(Location location) {
    return new Scripted((env, root) ->
        env.getMessager()
            .printMessage(
                Diagnostic.Kind.NOTE,
                env.getFiler()
                    .getResource(location, "", "setting.txt")
                    .getCharContent(true)
                    .toString()));
  }

  private static JavaFileObject source(String text) {
    return forSourceString("Any", text);
  }

  private static ByteSource bytes(String text) {
    return ByteSource.wrap(text.getBytes(UTF_8));
  }

  private static String describe(JavaFileObject file) {
    return file == null ? "no file" : file.getName() + " " + file.toUri() + " " + file.getKind();
  }

  private static String describe(List<Diagnostic<? extends JavaFileObject>> diagnostics) {
    return diagnostics.stream()
        .map(one ->
            List.of(
                    one.getKind(),
                    one.getCode(),
                    one.getMessage(null),
                    describe(one.getSource()),
                    one.getLineNumber(),
                    one.getColumnNumber(),
                    one.getStartPosition(),
                    one.getPosition(),
                    one.getEndPosition())
                + "\n")
        .collect(joining());
  }

  private void compiles(String name, Compiler compiler, JavaFileObject... files) {
    sees(
        name,
        () -> {
          Compilation result = compiler.compile(files);
          return describe(result.diagnostics())
              + (result.status() == Compilation.Status.SUCCESS
                  ? result.generatedFiles().stream().map(JavaFileObject::getName).sorted().toList()
                  : result.status());
        });
  }

  private void sees(String name, Callable<?> body) {
    uses.add(new Use(name, "passes", body));
  }

  private void passes(String name, Step step) {
    add(name, "passes", step);
  }

  private void fails(String name, Step step) {
    add(name, "fails", step);
  }

  private void throwing(String name, Step step) {
    add(name, "throws", step);
  }

  private void add(String name, String verdict, Step step) {
    uses.add(
        new Use(
            name,
            verdict,
            () -> {
              step.run();
              return "";
            }));
  }
}
