package dev.ringside.fidelity;

import static javax.tools.Diagnostic.Kind.WARNING;
import static javax.tools.StandardLocation.CLASS_OUTPUT;

import com.sun.source.tree.ReturnTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Warns of each return statement and lists them, all through {@link Trees}. */
@SupportedAnnotationTypes("*")
public final class ReturnsProcessor extends AbstractProcessor {
  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Trees trees = Trees.instance(processingEnv);
    for (Element root : round.getRootElements()) {
      TreePath path = trees.getPath(root);
      List<String> found = new ArrayList<>();
      new TreeScanner<Void, Void>() {
        @Override
        public Void visitReturn(ReturnTree statement, Void unused) {
          trees.printMessage(WARNING, "returns here", statement, path.getCompilationUnit());
          found.add(statement.toString());
          return null;
        }
      }.scan(path.getLeaf(), null);
      try (Writer out =
          processingEnv
              .getFiler()
              .createResource(CLASS_OUTPUT, "", root + ".returns")
              .openWriter()) {
        out.write(String.join("\n", found));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return false;
  }
}
