package dev.ringside.internal.expect;

import dev.ringside.assertj.ProcessorAssert;
import dev.ringside.truth.ProcessorSubject;
import javax.annotation.processing.Processor;

/** Each assertion on a processor, as its call in AssertJ and its call in Truth. */
record ProcessorSteps(Chain<ProcessorAssert, ProcessorSubject> chain) implements Steps {
  ProcessorSteps inRound(int number) {
    return new ProcessorSteps(chain.then(it -> it.inRound(number), it -> it.inRound(number)));
  }

  ProcessorSteps wasCalled() {
    return new ProcessorSteps(chain.then(ProcessorAssert::wasCalled, ProcessorSubject::wasCalled));
  }

  ProcessorSteps wasNeverCalled() {
    return new ProcessorSteps(
        chain.then(ProcessorAssert::wasNeverCalled, ProcessorSubject::wasNeverCalled));
  }

  ProcessorSteps wasCalledInRounds(int... rounds) {
    return new ProcessorSteps(
        chain.then(it -> it.wasCalledInRounds(rounds), it -> it.wasCalledInRounds(rounds)));
  }

  ProcessorSteps wasInitialized() {
    return new ProcessorSteps(
        chain.then(ProcessorAssert::wasInitialized, ProcessorSubject::wasInitialized));
  }

  ProcessorSteps wasNeverInitialized() {
    return new ProcessorSteps(
        chain.then(ProcessorAssert::wasNeverInitialized, ProcessorSubject::wasNeverInitialized));
  }

  ProcessorSteps wasOffered(Class<?>... annotations) {
    return new ProcessorSteps(
        chain.then(it -> it.wasOffered(annotations), it -> it.wasOffered(annotations)));
  }

  ProcessorSteps wasOffered(String... annotations) {
    return new ProcessorSteps(
        chain.then(it -> it.wasOffered(annotations), it -> it.wasOffered(annotations)));
  }

  ProcessorSteps wasNotOffered(Class<?>... annotations) {
    return new ProcessorSteps(
        chain.then(it -> it.wasNotOffered(annotations), it -> it.wasNotOffered(annotations)));
  }

  ProcessorSteps wasNotOffered(String... annotations) {
    return new ProcessorSteps(
        chain.then(it -> it.wasNotOffered(annotations), it -> it.wasNotOffered(annotations)));
  }

  ProcessorSteps claimed(Class<?>... annotations) {
    return new ProcessorSteps(
        chain.then(it -> it.claimed(annotations), it -> it.claimed(annotations)));
  }

  ProcessorSteps claimed(String... annotations) {
    return new ProcessorSteps(
        chain.then(it -> it.claimed(annotations), it -> it.claimed(annotations)));
  }

  ProcessorSteps claimedOnly(Class<?>... annotations) {
    return new ProcessorSteps(
        chain.then(it -> it.claimedOnly(annotations), it -> it.claimedOnly(annotations)));
  }

  ProcessorSteps claimedOnly(String... annotations) {
    return new ProcessorSteps(
        chain.then(it -> it.claimedOnly(annotations), it -> it.claimedOnly(annotations)));
  }

  ProcessorSteps claimedNothing() {
    return new ProcessorSteps(
        chain.then(ProcessorAssert::claimedNothing, ProcessorSubject::claimedNothing));
  }

  ProcessorSteps returned(boolean... values) {
    return new ProcessorSteps(chain.then(it -> it.returned(values), it -> it.returned(values)));
  }

  ProcessorSteps alwaysReturned(boolean value) {
    return new ProcessorSteps(
        chain.then(it -> it.alwaysReturned(value), it -> it.alwaysReturned(value)));
  }

  ProcessorSteps wasStarvedBy(Class<? extends Processor> processor) {
    return new ProcessorSteps(
        chain.then(it -> it.wasStarvedBy(processor), it -> it.wasStarvedBy(processor)));
  }

  ProcessorSteps wasStarvedBy(String processor) {
    return new ProcessorSteps(
        chain.then(it -> it.wasStarvedBy(processor), it -> it.wasStarvedBy(processor)));
  }

  ProcessorSteps wasNotStarved() {
    return new ProcessorSteps(
        chain.then(ProcessorAssert::wasNotStarved, ProcessorSubject::wasNotStarved));
  }

  ProcessorSteps generatedExactly(String... files) {
    return new ProcessorSteps(
        chain.then(it -> it.generatedExactly(files), it -> it.generatedExactly(files)));
  }

  ProcessorSteps generatedNothing() {
    return new ProcessorSteps(
        chain.then(ProcessorAssert::generatedNothing, ProcessorSubject::generatedNothing));
  }

  ProcessorSteps reportedNothing() {
    return new ProcessorSteps(
        chain.then(ProcessorAssert::reportedNothing, ProcessorSubject::reportedNothing));
  }
}
