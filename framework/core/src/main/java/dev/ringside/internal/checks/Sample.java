package dev.ringside.internal.checks;

import dev.ringside.internal.request.Edit;
import dev.ringside.source.Source;
import java.util.List;

/**
 * The smallest input that shows a finding, in the terms of a case folder.
 *
 * @param addedOptions those that it needs besides the audit's own
 * @param steps what is changed after the first build
 * @param needsTheFixture whether the fault shows only beside the output for the plain fixture
 */
public record Sample(
    List<Source> files, List<String> addedOptions, List<Edit> steps, boolean needsTheFixture) {
  Sample(List<Source> files, List<String> addedOptions, List<Edit> steps) {
    this(files, addedOptions, steps, false);
  }
}
