package dev.ringside.audit;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What came of each check. It is filled while the audit runs, and then only read. */
final class Outcomes {
  final List<Finding> findings = new ArrayList<>();
  final Set<Check> passed = EnumSet.noneOf(Check.class);
  final Map<Check, String> notRun = new EnumMap<>(Check.class);
  final Set<Check> blocked = EnumSet.noneOf(Check.class);
  final Set<Check> waived = EnumSet.noneOf(Check.class);

  /** Those of which another check's finding hides some or all of the result. */
  final Set<Check> hidden = EnumSet.noneOf(Check.class);

  /** Whether a fault that the check has not reported is known to be absent. */
  boolean isConclusive(Check check) {
    return !waived.contains(check) && !blocked.contains(check) && !hidden.contains(check);
  }
}
