package dev.ringside.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.Strictness;

/** How a command ended, and what it printed. */
record Run(int status, String out, String err) {
  @CanIgnoreReturnValue
  Run endedWith(int expected) {
    assertThat(status).as("%s%s", out, err).isEqualTo(expected);
    return this;
  }

  JsonObject json() {
    return new GsonBuilder().setStrictness(Strictness.STRICT).create().fromJson(out, JsonObject.class);
  }
}
