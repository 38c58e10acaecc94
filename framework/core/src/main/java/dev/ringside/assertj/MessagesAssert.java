package dev.ringside.assertj;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.expect.MessageExpectation;
import dev.ringside.result.Message;
import dev.ringside.source.Source;
import java.util.List;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** Assertions on some messages. Each step keeps those that fit, and fails if none does. */
@SuppressWarnings("exports") // No member names the expectation.
public final class MessagesAssert
    extends ExpectationAssert<MessagesAssert, List<Message>, MessageExpectation> {
  MessagesAssert(@Nullable List<Message> actual) {
    super(actual, MessagesAssert.class, null);
  }

  /** Keeps those with this text in them. */
  @CanIgnoreReturnValue
  public MessagesAssert containing(String text) {
    return navigate(it -> it.containing(text), MessageExpectation::messages, MessagesAssert::new);
  }

  /** Keeps those with this code, such as {@code compiler.err.cant.resolve}. */
  @CanIgnoreReturnValue
  public MessagesAssert withCode(String code) {
    return navigate(it -> it.withCode(code), MessageExpectation::messages, MessagesAssert::new);
  }

  /** Keeps those that this processor reported. */
  @CanIgnoreReturnValue
  public MessagesAssert from(Class<?> processor) {
    return navigate(
        it -> it.from(processor.getName()), MessageExpectation::messages, MessagesAssert::new);
  }

  /** As {@link #from(Class)}, by name, such as {@code Claimer} or {@code LogProcessor#2}. */
  @CanIgnoreReturnValue
  public MessagesAssert from(String processor) {
    return navigate(it -> it.from(processor), MessageExpectation::messages, MessagesAssert::new);
  }

  /** Keeps those reported in this round. */
  @CanIgnoreReturnValue
  public MessagesAssert inRound(int number) {
    return navigate(it -> it.inRound(number), MessageExpectation::messages, MessagesAssert::new);
  }

  /** Keeps those in the input or generated file with this path or name. */
  @CanIgnoreReturnValue
  public MessagesAssert inFile(String path) {
    return navigate(it -> it.inFile(path), MessageExpectation::messages, MessagesAssert::new);
  }

  /** Keeps those in this file. */
  @CanIgnoreReturnValue
  public MessagesAssert inFile(Source file) {
    return navigate(
        it -> it.inFile(file.path()), MessageExpectation::messages, MessagesAssert::new);
  }

  /** Keeps those in this file. */
  @CanIgnoreReturnValue
  public MessagesAssert inFile(JavaFileObject file) {
    return navigate(
        it -> it.inFile(Source.of(file).path()), MessageExpectation::messages, MessagesAssert::new);
  }

  /** Keeps those on this line, counted from 1. */
  @CanIgnoreReturnValue
  public MessagesAssert onLine(long line) {
    return navigate(it -> it.onLine(line), MessageExpectation::messages, MessagesAssert::new);
  }

  /** Keeps those on a line with this text in it. */
  @CanIgnoreReturnValue
  public MessagesAssert onLineContaining(String text) {
    return navigate(
        it -> it.onLineContaining(text), MessageExpectation::messages, MessagesAssert::new);
  }

  /** Keeps those at this column, counted from 1. */
  @CanIgnoreReturnValue
  public MessagesAssert atColumn(long column) {
    return navigate(it -> it.atColumn(column), MessageExpectation::messages, MessagesAssert::new);
  }

  /** Keeps those that are about no file. */
  @CanIgnoreReturnValue
  public MessagesAssert withoutPosition() {
    return navigate(
        MessageExpectation::withoutPosition, MessageExpectation::messages, MessagesAssert::new);
  }

  /** Exactly this many are left. */
  @CanIgnoreReturnValue
  public MessagesAssert times(int count) {
    return check(it -> it.times(count));
  }
}
