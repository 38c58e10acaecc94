package dev.ringside.internal.golden;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.graph.Traverser;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What the annotations in a module's compiled tests say about the output of each test. */
final class DeclaredSettings {
  /** Options for warnings, for a release, or for one compiler's own use. */
  private static final Pattern NEUTRAL_OPTION =
      Pattern.compile("-Xlint.*|-Werror|--release.*|\\d+|\\w+:(?!-A).*");

  private record Attribute(String name, String value) {}

  private final TestCode code;
  private final ListMultimap<String, String> annotations = ArrayListMultimap.create();
  private final ListMultimap<String, Attribute> attributes = ArrayListMultimap.create();

  DeclaredSettings(TestCode code) {
    this.code = code;
  }

  void addAnnotation(String element, String type) {
    annotations.put(element, type);
  }

  void addAttribute(String element, String name, String value) {
    attributes.put(element, new Attribute(name, value));
  }

  boolean isProcessorTest(String method) {
    return withAnnotations(List.of(method)).contains("dev.ringside.junit.ProcessorTest");
  }

  /** The methods that have a value, directly or through an annotation of the user's own. */
  List<String> methodsWith(String name, String value) {
    Attribute wanted = new Attribute(name, value);
    return annotations.keySet().stream()
        .filter(element ->
            withAnnotations(List.of(element)).stream()
                .anyMatch(holder -> attributes.get(holder).contains(wanted)))
        .filter(element -> !code.classesRunning(element).isEmpty())
        .toList();
  }

  /**
   * The processors, options and sources with which a class runs a method.
   *
   * @param ownFolder holds the sources that all tests of the golden folder compile in any case
   */
  List<String> of(String type, String method, String ownFolder) {
    List<String> elements = new ArrayList<>(List.of(method));
    elements.addAll(code.surroundingsOf(type));
    List<String> settings = new ArrayList<>();
    List<String> processors = new ArrayList<>();
    for (String element : withAnnotations(elements)) {
      boolean isNearest = processors.isEmpty();
      for (Attribute attribute : attributes.get(element)) {
        String name = attribute.name();
        String value = attribute.value();
        if (isNearest && (name.equals("processors") || name.equals("value"))) {
          processors.add(value);
        } else if (isNearest && name.equals("factory")) {
          processors.add(code.resolve(type, value));
        } else if ((name.equals("options") && !NEUTRAL_OPTION.matcher(value).matches())
            || name.equals("classes")
            || (name.equals("sources") && !(value + "/").startsWith(ownFolder + "/"))) {
          settings.add(value);
        }
      }
    }
    for (String owner : code.surroundingsOf(type)) {
      // What a hook does is not known, so another hook counts as another setting.
      annotations.entries().stream()
          .filter(entry -> entry.getValue().equals("dev.ringside.junit.CompilerHook"))
          .map(Map.Entry::getKey)
          .filter(hook -> hook.equals(owner + "." + TestCode.simpleNameOf(hook)))
          .forEach(settings::add);
    }
    processors.addAll(settings.stream().distinct().sorted().toList());
    return processors;
  }

  /** Each element is followed by the types of its annotations, which may have annotations too. */
  private List<String> withAnnotations(List<String> elements) {
    List<String> all = new ArrayList<>();
    Traverser.<String>forGraph(annotations::get).depthFirstPreOrder(elements).forEach(all::add);
    return all;
  }
}
