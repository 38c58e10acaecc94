package dev.ringside.internal.expect;

/** A chain of assertions so far, with a method for each one that can follow. */
interface Steps {
  Chain<?, ?> chain();
}
