package dev.ringside.truth;

import com.google.common.truth.FailureMetadata;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.expect.MessageExpectation;
import dev.ringside.source.Source;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** Propositions about some messages. Each step keeps those that fit, and fails if none does. */
@SuppressWarnings("exports") // No member names the expectation.
public final class MessagesSubject extends ExpectationSubject<MessageExpectation> {
  MessagesSubject(FailureMetadata metadata, @Nullable MessageExpectation found) {
    super(metadata, found == null ? null : found.messages(), found);
  }

  /** Keeps those with this text in them. */
  @CanIgnoreReturnValue
  public MessagesSubject containing(String text) {
    return navigate("containing(" + text + ")", it -> it.containing(text), MessagesSubject::new);
  }

  /** Keeps those with this code, such as {@code compiler.err.cant.resolve}. */
  @CanIgnoreReturnValue
  public MessagesSubject withCode(String code) {
    return navigate("withCode(" + code + ")", it -> it.withCode(code), MessagesSubject::new);
  }

  /** Keeps those that this processor reported. */
  @CanIgnoreReturnValue
  public MessagesSubject from(Class<?> processor) {
    return navigate(
        "from(" + processor.getSimpleName() + ")",
        it -> it.from(processor.getName()),
        MessagesSubject::new);
  }

  /** As {@link #from(Class)}, by name, such as {@code Claimer} or {@code LogProcessor#2}. */
  @CanIgnoreReturnValue
  public MessagesSubject from(String processor) {
    return navigate("from(" + processor + ")", it -> it.from(processor), MessagesSubject::new);
  }

  /** Keeps those reported in this round. */
  @CanIgnoreReturnValue
  public MessagesSubject inRound(int number) {
    return navigate("inRound(" + number + ")", it -> it.inRound(number), MessagesSubject::new);
  }

  /** Keeps those in the input or generated file with this path or name. */
  @CanIgnoreReturnValue
  public MessagesSubject inFile(String path) {
    return navigate("inFile(" + path + ")", it -> it.inFile(path), MessagesSubject::new);
  }

  /** Keeps those in this file. */
  @CanIgnoreReturnValue
  public MessagesSubject inFile(Source file) {
    return navigate("inFile()", it -> it.inFile(file.path()), MessagesSubject::new);
  }

  /** Keeps those in this file. */
  @CanIgnoreReturnValue
  public MessagesSubject inFile(JavaFileObject file) {
    return navigate("inFile()", it -> it.inFile(Source.of(file).path()), MessagesSubject::new);
  }

  /** Keeps those on this line, counted from 1. */
  @CanIgnoreReturnValue
  public MessagesSubject onLine(long line) {
    return navigate("onLine(" + line + ")", it -> it.onLine(line), MessagesSubject::new);
  }

  /** Keeps those on a line with this text in it. */
  @CanIgnoreReturnValue
  public MessagesSubject onLineContaining(String text) {
    return navigate(
        "onLineContaining(" + text + ")", it -> it.onLineContaining(text), MessagesSubject::new);
  }

  /** Keeps those at this column, counted from 1. */
  @CanIgnoreReturnValue
  public MessagesSubject atColumn(long column) {
    return navigate("atColumn(" + column + ")", it -> it.atColumn(column), MessagesSubject::new);
  }

  /** Keeps those that are about no file. */
  @CanIgnoreReturnValue
  public MessagesSubject withoutPosition() {
    return navigate("withoutPosition()", MessageExpectation::withoutPosition, MessagesSubject::new);
  }

  /** Exactly this many are left. */
  @CanIgnoreReturnValue
  public MessagesSubject times(int count) {
    verify(it -> it.times(count));
    return this;
  }
}
