package dev.ringside.internal.expect;

import com.google.common.truth.StringSubject;
import dev.ringside.assertj.GeneratedFileAssert;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import dev.ringside.truth.GeneratedFileSubject;
import javax.annotation.processing.Processor;
import javax.tools.JavaFileObject;
import org.assertj.core.api.AbstractStringAssert;

/** Each assertion on a generated file, as its call in AssertJ and its call in Truth. */
record GeneratedFileSteps(Chain<GeneratedFileAssert, GeneratedFileSubject> chain) implements Steps {
  GeneratedFileSteps using(SourceComparison comparison) {
    return new GeneratedFileSteps(
        chain.then(it -> it.using(comparison), it -> it.using(comparison)));
  }

  GeneratedFileSteps isEquivalentTo(String expected) {
    return new GeneratedFileSteps(
        chain.then(it -> it.isEquivalentTo(expected), it -> it.hasSourceEquivalentTo(expected)));
  }

  GeneratedFileSteps isEquivalentTo(Source expected) {
    return new GeneratedFileSteps(
        chain.then(it -> it.isEquivalentTo(expected), it -> it.hasSourceEquivalentTo(expected)));
  }

  GeneratedFileSteps isEquivalentTo(JavaFileObject expected) {
    return new GeneratedFileSteps(
        chain.then(it -> it.isEquivalentTo(expected), it -> it.hasSourceEquivalentTo(expected)));
  }

  GeneratedFileSteps containsElementsIn(String expected) {
    return new GeneratedFileSteps(
        chain.then(it -> it.containsElementsIn(expected), it -> it.containsElementsIn(expected)));
  }

  GeneratedFileSteps containsElementsIn(Source expected) {
    return new GeneratedFileSteps(
        chain.then(it -> it.containsElementsIn(expected), it -> it.containsElementsIn(expected)));
  }

  GeneratedFileSteps containsElementsIn(JavaFileObject expected) {
    return new GeneratedFileSteps(
        chain.then(it -> it.containsElementsIn(expected), it -> it.containsElementsIn(expected)));
  }

  GeneratedFileSteps containsMembers(String... members) {
    return new GeneratedFileSteps(
        chain.then(it -> it.containsMembers(members), it -> it.containsMembers(members)));
  }

  GeneratedFileSteps hasText(String expected) {
    return new GeneratedFileSteps(
        chain.then(it -> it.hasText(expected), it -> it.hasText(expected)));
  }

  GeneratedFileSteps hasBytes(byte[] expected) {
    return new GeneratedFileSteps(
        chain.then(it -> it.hasBytes(expected), it -> it.hasBytes(expected)));
  }

  GeneratedFileSteps wasGeneratedBy(Class<? extends Processor> processor) {
    return new GeneratedFileSteps(
        chain.then(it -> it.wasGeneratedBy(processor), it -> it.wasGeneratedBy(processor)));
  }

  GeneratedFileSteps wasGeneratedBy(String processor) {
    return new GeneratedFileSteps(
        chain.then(it -> it.wasGeneratedBy(processor), it -> it.wasGeneratedBy(processor)));
  }

  GeneratedFileSteps wasCreatedInRound(int round) {
    return new GeneratedFileSteps(
        chain.then(it -> it.wasCreatedInRound(round), it -> it.wasCreatedInRound(round)));
  }

  GeneratedFileSteps wasClosedInRound(int round) {
    return new GeneratedFileSteps(
        chain.then(it -> it.wasClosedInRound(round), it -> it.wasClosedInRound(round)));
  }

  GeneratedFileSteps hasOrigins(String... elements) {
    return new GeneratedFileSteps(
        chain.then(it -> it.hasOrigins(elements), it -> it.hasOrigins(elements)));
  }

  Text text() {
    return new Text(
        chain.then(GeneratedFileAssert::text, GeneratedFileSubject::contentsAsUtf8String));
  }

  /** Each library's own assertions on a string. */
  record Text(Chain<AbstractStringAssert<?>, StringSubject> chain) implements Steps {
    Text contains(String part) {
      return new Text(
          chain.then(
              it -> it.contains(part),
              it -> {
                it.contains(part);
                return it;
              }));
    }
  }
}
