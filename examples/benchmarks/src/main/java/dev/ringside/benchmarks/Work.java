package dev.ringside.benchmarks;

import com.google.auto.value.processor.AutoValueProcessor;
import dagger.internal.codegen.ComponentProcessor;
import dev.ringside.source.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import javax.annotation.processing.Processor;
import org.mapstruct.ap.MappingProcessor;

/** The fixtures. {@code ID} in a name is new for each compilation, so that no input repeats. */
public enum Work {
  SMALL(Map.of("SmallID", "@dev.ringside.benchmarks.Echo.Loud class SmallID { int size; }")),
  SMALL_RELEASE_11(
      Map.of("SmallID", "@dev.ringside.benchmarks.Echo.Loud class SmallID { int size; }")),
  AUTO_VALUE(
      Map.of(
          "AnimalID",
          """
          import com.google.auto.value.AutoValue;
          @AutoValue abstract class AnimalID {
            abstract String name();
            abstract int legs();
            abstract java.util.List<String> tricks();
            static Builder builder() { return new AutoValue_AnimalID.Builder(); }
            @AutoValue.Builder abstract static class Builder {
              abstract Builder name(String name);
              abstract Builder legs(int legs);
              abstract Builder tricks(java.util.List<String> tricks);
              abstract AnimalID build();
            }
          }
          """)),
  DAGGER(
      Map.of(
          "ShopID",
              "@dagger.Component(modules = PartsID.class) interface ShopID { TillID till(); }",
          "TillID", "class TillID { @javax.inject.Inject TillID(String name) {} }",
          "PartsID",
              "@dagger.Module class PartsID { @dagger.Provides static String name() { return \"till\"; } }")),
  MAPSTRUCT(
      Map.of(
          "BillID",
          "class BillID { public int total; public String payer; }",
          "InvoiceID",
          "class InvoiceID { public long total; public String customer; }",
          "BillingID",
          """
          @org.mapstruct.Mapper interface BillingID {
            @org.mapstruct.Mapping(source = "payer", target = "customer") InvoiceID map(BillID bill);
          }
          """));

  private static final AtomicInteger IDS = new AtomicInteger();

  @SuppressWarnings("ImmutableEnumChecker") // Made by Map.of.
  private final Map<String, String> templates;

  Work(Map<String, String> templates) {
    this.templates = templates;
  }

  static List<Source> sources(Map<String, String> files) {
    return files.values().stream().map(Source::of).toList();
  }

  /** So many small classes for {@link Echo}. */
  static Map<String, String> many(int count) {
    Map<String, String> files = new LinkedHashMap<>();
    while (files.size() < count) {
      files.putAll(SMALL.files());
    }
    return files;
  }

  Map<String, String> files() {
    String id = Integer.toString(IDS.incrementAndGet());
    Map<String, String> files = new TreeMap<>();
    templates.forEach((name, text) ->
        files.put("demo." + name.replace("ID", id), "package demo;\n" + text.replace("ID", id)));
    return files;
  }

  Processor processor() {
    return switch (this) {
      case SMALL, SMALL_RELEASE_11 -> new Echo(1);
      case AUTO_VALUE -> new AutoValueProcessor();
      case DAGGER -> new ComponentProcessor();
      case MAPSTRUCT -> new MappingProcessor();
    };
  }

  void runOn(Tool tool) {
    tool.mustCompile(
        files(), processor(), this == SMALL_RELEASE_11 ? OptionalInt.of(11) : OptionalInt.empty());
  }
}
