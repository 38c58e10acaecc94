package dev.ringside.internal.engine.javac;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.Trees;
import dev.ringside.internal.engine.ForwardingDiagnostic;
import dev.ringside.internal.watching.Recorder;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/**
 * On the command line javac and its file manager share one log. A task does not see the manager's
 * messages, such as those on a wrong encoding, and would go on to write class files. This class
 * repeats them to the task unseen, and gives them the position that they have on the command line.
 */
final class FileManagerMessages implements DiagnosticListener<JavaFileObject>, TaskListener {
  private final DiagnosticListener<JavaFileObject> listener;
  private final List<Diagnostic<? extends JavaFileObject>> fromParsing = new ArrayList<>();
  private final List<Diagnostic.Kind> unknownToTheTask = new ArrayList<>();
  private @Nullable JavacTask task;
  private @Nullable CompilationUnitTree lastParsed;
  private boolean isParsing;

  FileManagerMessages(DiagnosticListener<JavaFileObject> listener) {
    this.listener = listener;
  }

  void repeatTo(JavacTask task) {
    this.task = task;
    task.addTaskListener(this);
  }

  @Override
  public void report(Diagnostic<? extends JavaFileObject> diagnostic) {
    unknownToTheTask.add(diagnostic.getKind());
    if (isParsing) {
      fromParsing.add(diagnostic);
    } else {
      listener.report(diagnostic);
      repeat();
    }
  }

  @Override
  public void started(TaskEvent event) {
    isParsing = event.getKind() == TaskEvent.Kind.PARSE;
  }

  @Override
  public void finished(TaskEvent event) {
    if (event.getKind() == TaskEvent.Kind.PARSE) {
      isParsing = false;
      lastParsed = event.getCompilationUnit();
      fromParsing.forEach(one -> listener.report(new Placed(one, event.getCompilationUnit())));
      fromParsing.clear();
      repeat();
    }
  }

  /** The supported way into a task's log needs a tree, so it opens with the first source. */
  private void repeat() {
    if (task != null && lastParsed != null) {
      for (Diagnostic.Kind kind : unknownToTheTask) {
        Trees.instance(task).printMessage(kind, Recorder.UNSEEN, lastParsed, lastParsed);
      }
      unknownToTheTask.clear();
    }
  }

  /** The file manager knows the offset of a message, but not the file. */
  private record Placed(Diagnostic<? extends JavaFileObject> original, CompilationUnitTree unit)
      implements ForwardingDiagnostic {
    @Override
    public JavaFileObject getSource() {
      return unit.getSourceFile();
    }

    @Override
    public long getLineNumber() {
      return getPosition() == NOPOS ? NOPOS : unit.getLineMap().getLineNumber(getPosition());
    }

    @Override
    public long getColumnNumber() {
      return getPosition() == NOPOS ? NOPOS : unit.getLineMap().getColumnNumber(getPosition());
    }

    @Override
    public long getStartPosition() {
      return getPosition();
    }

    @Override
    public long getEndPosition() {
      return getPosition();
    }
  }
}
