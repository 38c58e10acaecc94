package dev.ringside.internal.recording;

import java.io.Serializable;

/**
 * Who was running when something happened.
 *
 * @param call the number of the call in the whole compilation, from 0
 */
public record Caller(ProcessorName processor, int round, int call) implements Serializable {}
