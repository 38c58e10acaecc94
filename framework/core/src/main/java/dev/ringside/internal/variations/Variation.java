package dev.ringside.internal.variations;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One awkward change to a fixture.
 *
 * @param cause names the kind of input, the same for every fixture; one finding is made for each
 * @param detail says what is changed in this fixture
 * @param control a harmless change in the same place, without which this one says nothing
 * @param elsewhere the same change in another place, to be tried if the control fails
 */
public record Variation(
    String cause,
    String detail,
    Variation.Scope scope,
    @Nullable Variation control,
    Consumer<Rewrite> change,
    @Nullable Variation elsewhere) {
  Variation(
      String cause,
      String detail,
      Variation.Scope scope,
      @Nullable Variation control,
      Consumer<Rewrite> change) {
    this(cause, detail, scope, control, change, null);
  }

  /**
   * What a variation touches.
   *
   * @param claims two variations that share one cannot be made together
   * @param focus the declarations that the smallest input must keep
   */
  public record Scope(Set<String> claims, List<Span> focus, Set<Trait> traits) {}

  /** What sets a variation apart from the usual ones. */
  public enum Trait {
    /** It cannot be made together with any other. */
    EXCLUSIVE,
    /** It cannot be made in one of several copies of the fixture. */
    NO_COPIES,
    /** It gives a top-level type a name that must not be in the package twice. */
    NAMES_A_TYPE,
    /**
     * It gives a member another type. Those are tried last, so that a crash there hides no other.
     */
    RETYPES,
    /** A processor may rightly write less for it. */
    MAY_LOSE_OUTPUT
  }

  Variation orElse(@Nullable Variation other) {
    return new Variation(cause, detail, scope, control, change, other);
  }

  /** Its own parts tell it from all others, and it is hashed often. */
  @Override
  public int hashCode() {
    return detail.hashCode();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Variation that
        && change.equals(that.change)
        && detail.equals(that.detail);
  }

  public boolean is(Trait trait) {
    return scope.traits().contains(trait);
  }

  public boolean goesWith(Variation other) {
    return !is(Trait.EXCLUSIVE)
        && !other.is(Trait.EXCLUSIVE)
        && Collections.disjoint(scope.claims(), other.scope.claims());
  }
}
