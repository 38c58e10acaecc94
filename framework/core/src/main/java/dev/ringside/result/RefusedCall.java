package dev.ringside.result;

/**
 * A call that the Filer refused, whether or not the processor swallowed the exception. Looking for
 * a resource that does not exist is no refusal.
 *
 * @param processorId the processor that made the call
 * @param round the number of the round
 * @param call the method and what it was asked for, such as {@code createSourceFile(demo.A)}
 * @param reason the message of the Filer's exception
 */
public record RefusedCall(ProcessorId processorId, int round, String call, String reason) {
  @Override
  public String toString() {
    return processorId + " called " + call + " in round " + round + ": " + reason;
  }
}
