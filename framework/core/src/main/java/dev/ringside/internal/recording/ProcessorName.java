package dev.ringside.internal.recording;

import java.io.Serializable;

/**
 * Tells one processor of a compilation from the others.
 *
 * @param position its place among them, from 1
 * @param name a short name that no other has
 */
public record ProcessorName(String className, int position, String name) implements Serializable {
  @Override
  public String toString() {
    return name;
  }
}
