package dev.ringside.internal.expect;

import dev.ringside.assertj.MessagesAssert;
import dev.ringside.source.Source;
import dev.ringside.truth.MessagesSubject;
import javax.annotation.processing.Processor;
import javax.tools.JavaFileObject;

/** Each assertion on messages, as its call in AssertJ and its call in Truth. */
record MessagesSteps(Chain<MessagesAssert, MessagesSubject> chain) implements Steps {
  MessagesSteps containing(String text) {
    return new MessagesSteps(chain.then(it -> it.containing(text), it -> it.containing(text)));
  }

  MessagesSteps withCode(String code) {
    return new MessagesSteps(chain.then(it -> it.withCode(code), it -> it.withCode(code)));
  }

  MessagesSteps from(Class<? extends Processor> processor) {
    return new MessagesSteps(chain.then(it -> it.from(processor), it -> it.from(processor)));
  }

  MessagesSteps from(String processor) {
    return new MessagesSteps(chain.then(it -> it.from(processor), it -> it.from(processor)));
  }

  MessagesSteps inRound(int number) {
    return new MessagesSteps(chain.then(it -> it.inRound(number), it -> it.inRound(number)));
  }

  MessagesSteps inFile(String path) {
    return new MessagesSteps(chain.then(it -> it.inFile(path), it -> it.inFile(path)));
  }

  MessagesSteps inFile(Source file) {
    return new MessagesSteps(chain.then(it -> it.inFile(file), it -> it.inFile(file)));
  }

  MessagesSteps inFile(JavaFileObject file) {
    return new MessagesSteps(chain.then(it -> it.inFile(file), it -> it.inFile(file)));
  }

  MessagesSteps onLine(long line) {
    return new MessagesSteps(chain.then(it -> it.onLine(line), it -> it.onLine(line)));
  }

  MessagesSteps onLineContaining(String text) {
    return new MessagesSteps(
        chain.then(it -> it.onLineContaining(text), it -> it.onLineContaining(text)));
  }

  MessagesSteps atColumn(long column) {
    return new MessagesSteps(chain.then(it -> it.atColumn(column), it -> it.atColumn(column)));
  }

  MessagesSteps withoutPosition() {
    return new MessagesSteps(
        chain.then(MessagesAssert::withoutPosition, MessagesSubject::withoutPosition));
  }

  MessagesSteps times(int count) {
    return new MessagesSteps(chain.then(it -> it.times(count), it -> it.times(count)));
  }
}
