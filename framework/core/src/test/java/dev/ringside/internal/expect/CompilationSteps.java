package dev.ringside.internal.expect;

import dev.ringside.assertj.CompilationAssert;
import dev.ringside.assertj.RingsideAssertions;
import dev.ringside.result.Compilation;
import dev.ringside.source.SourceComparison;
import dev.ringside.truth.CompilationSubject;
import java.nio.file.Path;
import java.util.regex.Pattern;
import javax.annotation.processing.Processor;
import javax.tools.JavaFileManager.Location;

/** Each assertion on a compilation, as its call in AssertJ and its call in Truth. */
record CompilationSteps(Chain<CompilationAssert, CompilationSubject> chain) implements Steps {
  static CompilationSteps that(Compilation compilation) {
    return new CompilationSteps(
        Chain.start(
            () -> RingsideAssertions.assertThat(compilation),
            softly -> softly.assertThat(compilation),
            truth -> truth.about(CompilationSubject.compilations()).that(compilation)));
  }

  CompilationSteps succeeded() {
    return new CompilationSteps(
        chain.then(CompilationAssert::succeeded, CompilationSubject::succeeded));
  }

  CompilationSteps succeededWithoutWarnings() {
    return new CompilationSteps(
        chain.then(
            CompilationAssert::succeededWithoutWarnings,
            CompilationSubject::succeededWithoutWarnings));
  }

  CompilationSteps failed() {
    return new CompilationSteps(chain.then(CompilationAssert::failed, CompilationSubject::failed));
  }

  CompilationSteps despiteFailure() {
    return new CompilationSteps(
        chain.then(CompilationAssert::despiteFailure, CompilationSubject::despiteFailure));
  }

  CompilationSteps hadErrorCount(int count) {
    return new CompilationSteps(
        chain.then(it -> it.hadErrorCount(count), it -> it.hadErrorCount(count)));
  }

  MessagesSteps hadError() {
    return new MessagesSteps(chain.then(CompilationAssert::hadError, CompilationSubject::hadError));
  }

  MessagesSteps hadErrorContaining(String text) {
    return new MessagesSteps(
        chain.then(it -> it.hadErrorContaining(text), it -> it.hadErrorContaining(text)));
  }

  MessagesSteps hadErrorContainingMatch(Pattern pattern) {
    return new MessagesSteps(
        chain.then(
            it -> it.hadErrorContainingMatch(pattern), it -> it.hadErrorContainingMatch(pattern)));
  }

  MessagesSteps hadErrorContainingMatch(String regex) {
    return new MessagesSteps(
        chain.then(
            it -> it.hadErrorContainingMatch(regex), it -> it.hadErrorContainingMatch(regex)));
  }

  CompilationSteps hadWarningCount(int count) {
    return new CompilationSteps(
        chain.then(it -> it.hadWarningCount(count), it -> it.hadWarningCount(count)));
  }

  MessagesSteps hadWarning() {
    return new MessagesSteps(
        chain.then(CompilationAssert::hadWarning, CompilationSubject::hadWarning));
  }

  MessagesSteps hadWarningContaining(String text) {
    return new MessagesSteps(
        chain.then(it -> it.hadWarningContaining(text), it -> it.hadWarningContaining(text)));
  }

  MessagesSteps hadWarningContainingMatch(Pattern pattern) {
    return new MessagesSteps(
        chain.then(
            it -> it.hadWarningContainingMatch(pattern),
            it -> it.hadWarningContainingMatch(pattern)));
  }

  MessagesSteps hadWarningContainingMatch(String regex) {
    return new MessagesSteps(
        chain.then(
            it -> it.hadWarningContainingMatch(regex), it -> it.hadWarningContainingMatch(regex)));
  }

  CompilationSteps hadNoteCount(int count) {
    return new CompilationSteps(
        chain.then(it -> it.hadNoteCount(count), it -> it.hadNoteCount(count)));
  }

  MessagesSteps hadNote() {
    return new MessagesSteps(chain.then(CompilationAssert::hadNote, CompilationSubject::hadNote));
  }

  MessagesSteps hadNoteContaining(String text) {
    return new MessagesSteps(
        chain.then(it -> it.hadNoteContaining(text), it -> it.hadNoteContaining(text)));
  }

  MessagesSteps hadNoteContainingMatch(Pattern pattern) {
    return new MessagesSteps(
        chain.then(
            it -> it.hadNoteContainingMatch(pattern), it -> it.hadNoteContainingMatch(pattern)));
  }

  MessagesSteps hadNoteContainingMatch(String regex) {
    return new MessagesSteps(
        chain.then(it -> it.hadNoteContainingMatch(regex), it -> it.hadNoteContainingMatch(regex)));
  }

  CompilationSteps hadNoMessageContaining(String text) {
    return new CompilationSteps(
        chain.then(it -> it.hadNoMessageContaining(text), it -> it.hadNoMessageContaining(text)));
  }

  CompilationSteps hadExactlyMessages(String... messages) {
    return new CompilationSteps(
        chain.then(it -> it.hadExactlyMessages(messages), it -> it.hadExactlyMessages(messages)));
  }

  CompilationSteps matchesMarkers() {
    return new CompilationSteps(
        chain.then(CompilationAssert::matchesMarkers, CompilationSubject::matchesMarkers));
  }

  GeneratedFileSteps generatedSource(String type) {
    return new GeneratedFileSteps(
        chain.then(it -> it.generatedSource(type), it -> it.generatedSourceFile(type)));
  }

  GeneratedFileSteps generatedFile(String path) {
    return new GeneratedFileSteps(
        chain.then(it -> it.generatedFile(path), it -> it.generatedFile(path)));
  }

  GeneratedFileSteps generatedFile(Location location, String path) {
    return new GeneratedFileSteps(
        chain.then(it -> it.generatedFile(location, path), it -> it.generatedFile(location, path)));
  }

  GeneratedFileSteps generatedFile(Location location, String packageName, String name) {
    return new GeneratedFileSteps(
        chain.then(
            it -> it.generatedFile(location, packageName, name),
            it -> it.generatedFile(location, packageName, name)));
  }

  CompilationSteps generatedExactly(String... files) {
    return new CompilationSteps(
        chain.then(it -> it.generatedExactly(files), it -> it.generatedExactly(files)));
  }

  CompilationSteps generatedNothing() {
    return new CompilationSteps(
        chain.then(CompilationAssert::generatedNothing, CompilationSubject::generatedNothing));
  }

  CompilationSteps didNotGenerate(String file) {
    return new CompilationSteps(
        chain.then(it -> it.didNotGenerate(file), it -> it.didNotGenerate(file)));
  }

  CompilationSteps generatedService(Class<?> service, String... providers) {
    return new CompilationSteps(
        chain.then(
            it -> it.generatedService(service, providers),
            it -> it.generatedService(service, providers)));
  }

  CompilationSteps generatedService(String service, String... providers) {
    return new CompilationSteps(
        chain.then(
            it -> it.generatedService(service, providers),
            it -> it.generatedService(service, providers)));
  }

  CompilationSteps matchesGoldenFolder(String resourceFolder) {
    return new CompilationSteps(
        chain.then(
            it -> it.matchesGoldenFolder(resourceFolder),
            it -> it.matchesGoldenFolder(resourceFolder)));
  }

  CompilationSteps matchesGoldenFolder(String resourceFolder, SourceComparison comparison) {
    return new CompilationSteps(
        chain.then(
            it -> it.matchesGoldenFolder(resourceFolder, comparison),
            it -> it.matchesGoldenFolder(resourceFolder, comparison)));
  }

  CompilationSteps matchesGoldenFolder(Path folder, SourceComparison comparison) {
    return new CompilationSteps(
        chain.then(
            it -> it.matchesGoldenFolder(folder, comparison),
            it -> it.matchesGoldenFolder(folder, comparison)));
  }

  CompilationSteps hadRoundCount(int count) {
    return new CompilationSteps(
        chain.then(it -> it.hadRoundCount(count), it -> it.hadRoundCount(count)));
  }

  RoundSteps round(int number) {
    return new RoundSteps(chain.then(it -> it.round(number), it -> it.round(number)));
  }

  RoundSteps lastRound() {
    return new RoundSteps(chain.then(CompilationAssert::lastRound, CompilationSubject::lastRound));
  }

  ProcessorSteps processor(Class<? extends Processor> processor) {
    return new ProcessorSteps(
        chain.then(it -> it.processor(processor), it -> it.processor(processor)));
  }

  ProcessorSteps processor(String processor) {
    return new ProcessorSteps(
        chain.then(it -> it.processor(processor), it -> it.processor(processor)));
  }

  CompilationSteps passesFixtureChecks() {
    return new CompilationSteps(
        chain.then(
            CompilationAssert::passesFixtureChecks, CompilationSubject::passesFixtureChecks));
  }

  CompilationSteps calledAProcessor() {
    return new CompilationSteps(
        chain.then(CompilationAssert::calledAProcessor, CompilationSubject::calledAProcessor));
  }

  CompilationSteps hadNoRefusedCalls() {
    return new CompilationSteps(
        chain.then(CompilationAssert::hadNoRefusedCalls, CompilationSubject::hadNoRefusedCalls));
  }

  CompilationSteps hadRefusedCallContaining(String text) {
    return new CompilationSteps(
        chain.then(
            it -> it.hadRefusedCallContaining(text), it -> it.hadRefusedCallContaining(text)));
  }
}
