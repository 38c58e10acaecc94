package dev.ringside.internal.recording;

import java.io.Serializable;

/** A call that the Filer refused, and the message of its exception. */
public record RecordedRefusal(Caller caller, String call, String reason) implements Serializable {}
