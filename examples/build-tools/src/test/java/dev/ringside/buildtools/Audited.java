package dev.ringside.buildtools;

import dev.ringside.audit.Audit;
import dev.ringside.source.Source;
import java.util.List;
import java.util.stream.Stream;

/** A small, ordinary use of each released processor. */
@SuppressWarnings("ImmutableEnumChecker") // Its lists are unmodifiable.
enum Audited {
  AUTO_SERVICE(
      Released.AUTO_SERVICE,
      "import com.google.auto.service.AutoService;",
      "public interface Codec {}",
      "@AutoService(Codec.class) public class Gzip implements Codec {}",
      "@AutoService(Codec.class) public class Zstd implements Codec {}"),
  AUTO_VALUE(
      Released.AUTO_VALUE,
      "import com.google.auto.value.AutoValue;",
      "public enum Kind { A }",
      """
      @AutoValue public abstract class Item {
        abstract Kind kind();
        static Item of(Kind kind) { return new AutoValue_Item(kind); }
      }\
      """,
      """
      @AutoValue public abstract class Order {
        abstract Item item();
        @AutoValue.Builder interface Builder { Builder item(Item item); Order build(); }
      }\
      """),
  CLASSINDEX(
      Released.CLASSINDEX,
      "import org.atteo.classindex.IndexAnnotated;",
      "@IndexAnnotated public @interface Plugin {}",
      "@Plugin public class Gzip {}",
      "@Plugin public class Zstd {}"),
  DAGGER(
      Released.DAGGER,
      "import dagger.*; import javax.inject.Inject;",
      "public class Pump { @Inject Pump(String brand) {} }",
      "@dagger.Module public class Parts { @Provides static String brand() { return \"\"; } }",
      "@Component(modules = Parts.class) public interface Shop { Pump pump(); }"),
  DSL_JSON(
      Released.DSL_JSON,
      "import com.dslplatform.json.CompiledJson;",
      "public enum Kind { A }",
      "@CompiledJson public class Item { public Kind kind; }"),
  LOMBOK(
      Released.LOMBOK,
      "",
      "@lombok.Data public class Item { private int size; }",
      "@lombok.Builder public class Order { Item item; int size() { return item.getSize(); } }"),
  MAPSTRUCT(
      Released.MAPSTRUCT,
      "import org.mapstruct.Mapper;",
      "public class Car { public String make; }",
      "public class CarDto { public String make; }",
      "@Mapper public interface Cars { CarDto toDto(Car car); }"),
  SPRING_BOOT(
      Released.SPRING_BOOT,
      "import org.springframework.boot.context.properties.ConfigurationProperties;",
      """
      /** @param port where to listen */
      @ConfigurationProperties("server") public record Server(int port) {}\
      """,
      """
      @ConfigurationProperties("mail") public class Mail {
        /** Who sends. */
        private String from;
        public String getFrom() { return from; }
        public void setFrom(String from) { this.from = from; }
      }\
      """);

  final Setup setup;
  final List<Source> files;

  Audited(Setup setup, String imports, String... types) {
    this.setup = setup;
    this.files = Stream.of(types).map(type -> Source.of("package p; " + imports + type)).toList();
  }

  Audit audit() {
    return Audit.of(setup.compiler(), files);
  }
}
