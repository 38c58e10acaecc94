package dev.ringside.buildtools;

import dev.ringside.buildtools.own.Registry;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.TreeMap;

/** A few classes that depend on each other in many ways, and seeded changes to them. */
final class RandomProject {
  /** How a class can name another, with {@code %s} for that one. */
  private static final List<String> USES =
      List.of(
          "public %s shown;",
          "java.util.List<%s> inASignature;",
          "private %s hidden;",
          "Object inCode() { return new %s(); }",
          "int inlined() { return %s.K; }",
          "public static final int PASSED_ON = %s.K + 1;");

  enum Change {
    NONE,
    EDIT,
    COMMENT,
    CONSTANT,
    ADD,
    DELETE,
    DELETE_ALL_ANNOTATED,
    ANNOTATION,
    NESTED_CLASS,
    SECONDARY_CLASS,
    PACKAGE_INFO,
    RESOURCE,
    /** The next step mends it. */
    BREAK
  }

  private final Dialect dialect;
  private final Random random;
  private final TreeMap<Integer, Type> types = new TreeMap<>();
  private int nextNumber;
  private String packageInfo;
  private String resource;

  /** Its references are numbers of earlier types, and one to a type that is gone is left out. */
  private final class Type {
    final int number = nextNumber++;
    final int parent = earlier();
    final int used = earlier();
    final int valueFrom = earlier();
    final String use = USES.get(random.nextInt(USES.size()));
    boolean isAnnotated = number == 1 || random.nextInt(3) > 0;
    boolean hasNested = random.nextInt(4) == 0;
    boolean hasSecondary = random.nextInt(4) == 0;
    int field;
    int constant;
    int comment;
    String error = "";

    private int earlier() {
      return random.nextInt(2 * number + 1) - number / 2;
    }

    String pkg() {
      return number % 3 == 2 ? "q" : "p";
    }

    String name() {
      return pkg() + ".T" + number;
    }

    Source source() {
      String name = "T" + number;
      String body =
          String.join(
              "\n",
              "public static final int K = " + constant + ";",
              property("size" + number + "v" + field),
              naming(used, use, ""),
              hasNested
                  ? declare("public static", name + "Inner", "", property("inner"), true)
                  : "",
              error);
      return Source.at(
          name().replace('.', '/') + ".java",
          String.join(
              "\n",
              "package " + pkg() + ";",
              "/** Comment " + comment + ". */",
              declare("public", name, naming(parent, "extends %s", ""), body, isAnnotated),
              hasSecondary ? declare("", name + "Second", "", "", dialect.marksAnyClass()) : ""));
    }

    private String declare(String flags, String name, String parent, String body, boolean asks) {
      return "%s %s class %s %s implements java.io.Serializable {\n%s\n%s\n}"
          .formatted(
              asks ? filled(dialect.annotation(), name) : "",
              flags,
              name,
              parent,
              asks ? filled(dialect.member(), name) : "",
              body);
    }

    private String filled(String text, String name) {
      return text.replace("NAME", name)
          .replace("KEY", name.toLowerCase(Locale.ROOT))
          .replace("VALUE", naming(valueFrom, "%s.K", "0"));
    }

    private String naming(int other, String format, String otherwise) {
      return other < number && types.containsKey(other)
          ? format.formatted(types.get(other).name())
          : otherwise;
    }
  }

  private RandomProject(Dialect dialect, Random random) {
    this.dialect = dialect;
    this.random = random;
    while (types.size() < 5) {
      add();
    }
    packageInfo = random.nextInt(3) == 0 ? dialect.packageAnnotation() : null;
    resource = random.nextBoolean() ? "by.Hand" : null;
  }

  /** The files at the first build, and after each of these changes. */
  static List<List<Source>> states(Dialect dialect, Random random, List<Change> changes) {
    RandomProject project = new RandomProject(dialect, random);
    List<List<Source>> states = new ArrayList<>(List.of(project.files()));
    for (Change change : changes) {
      project.apply(change);
      states.add(project.files());
    }
    return states;
  }

  /** So many different changes, or all of them several times. */
  static List<Change> changes(Random random, int count) {
    List<Change> changes = new ArrayList<>();
    while (changes.size() < count) {
      List<Change> deck = new ArrayList<>(List.of(Change.values()));
      Collections.shuffle(deck, random);
      changes.addAll(deck);
    }
    return changes.subList(0, count);
  }

  private void apply(Change change) {
    types.values().forEach(type -> type.error = "");
    Type type = List.copyOf(types.values()).get(random.nextInt(types.size()));
    switch (change) {
      case NONE -> {}
      case EDIT -> type.field++;
      case COMMENT -> type.comment++;
      case CONSTANT -> types.firstEntry().getValue().constant++;
      case ADD -> add();
      case DELETE -> types.remove(type.number);
      case DELETE_ALL_ANNOTATED ->
          types.values().removeIf(one -> one.isAnnotated || one.hasNested || one.hasSecondary);
      case ANNOTATION -> type.isAnnotated = !type.isAnnotated;
      case NESTED_CLASS -> type.hasNested = !type.hasNested;
      case SECONDARY_CLASS -> type.hasSecondary = !type.hasSecondary;
      case PACKAGE_INFO ->
          packageInfo = another(packageInfo, null, "", dialect.packageAnnotation());
      case RESOURCE -> resource = another(resource, null, "by.Hand", "by.Hand\nand.Another");
      case BREAK ->
          type.error = another("", "private Missing missing;", "int wrong() { return \"\"; }");
    }
  }

  private String another(String now, String... choices) {
    List<String> others = new ArrayList<>(Arrays.asList(choices));
    others.remove(now);
    return others.get(random.nextInt(others.size()));
  }

  private void add() {
    Type type = new Type();
    types.put(type.number, type);
  }

  private List<Source> files() {
    if (types.isEmpty()) {
      add();
      types.firstEntry().getValue().isAnnotated = false;
    }
    List<Source> files = new ArrayList<>();
    types.values().forEach(type -> files.add(type.source()));
    files.addAll(
        dialect
            .companions()
            .apply(
                types.values().stream().filter(type -> type.isAnnotated).map(Type::name).toList()));
    if (packageInfo != null) {
      files.add(Source.at("p/package-info.java", packageInfo + " package p;"));
    }
    if (resource != null) {
      files.add(Source.at(Registry.INDEX, resource));
    }
    return files;
  }

  private static String property(String name) {
    return """
    /** The %1$s. */
    private int %1$s = 7;
    public int get%2$s() { return %1$s; }
    public void set%2$s(int value) { %1$s = value; }\
    """
        .formatted(name, name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1));
  }
}
