package dev.ringside.internal.expect;

import dev.ringside.assertj.RoundAssert;
import dev.ringside.truth.RoundSubject;

/** Each assertion on a round, as its call in AssertJ and its call in Truth. */
record RoundSteps(Chain<RoundAssert, RoundSubject> chain) implements Steps {
  RoundSteps hadRoots(String... roots) {
    return new RoundSteps(chain.then(it -> it.hadRoots(roots), it -> it.hadRoots(roots)));
  }

  RoundSteps calledInOrder(Class<?>... processors) {
    return new RoundSteps(
        chain.then(it -> it.calledInOrder(processors), it -> it.calledInOrder(processors)));
  }

  RoundSteps calledInOrder(String... processors) {
    return new RoundSteps(
        chain.then(it -> it.calledInOrder(processors), it -> it.calledInOrder(processors)));
  }

  RoundSteps calledNobody() {
    return new RoundSteps(chain.then(RoundAssert::calledNobody, RoundSubject::calledNobody));
  }

  RoundSteps leftUnclaimed(Class<?>... annotations) {
    return new RoundSteps(
        chain.then(it -> it.leftUnclaimed(annotations), it -> it.leftUnclaimed(annotations)));
  }

  RoundSteps leftUnclaimed(String... annotations) {
    return new RoundSteps(
        chain.then(it -> it.leftUnclaimed(annotations), it -> it.leftUnclaimed(annotations)));
  }

  RoundSteps leftNothingUnclaimed() {
    return new RoundSteps(
        chain.then(RoundAssert::leftNothingUnclaimed, RoundSubject::leftNothingUnclaimed));
  }

  RoundSteps wasLast() {
    return new RoundSteps(chain.then(RoundAssert::wasLast, RoundSubject::wasLast));
  }

  RoundSteps hadErrorRaised(boolean expected) {
    return new RoundSteps(
        chain.then(it -> it.hadErrorRaised(expected), it -> it.hadErrorRaised(expected)));
  }

  RoundSteps generatedExactly(String... files) {
    return new RoundSteps(
        chain.then(it -> it.generatedExactly(files), it -> it.generatedExactly(files)));
  }

  RoundSteps generatedNothing() {
    return new RoundSteps(
        chain.then(RoundAssert::generatedNothing, RoundSubject::generatedNothing));
  }
}
