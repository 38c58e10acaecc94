package dev.ringside.internal.sourcetree;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** Reads the folders of test resources from a module's POM and from its parents on disk. */
final class MavenTestResources {
  private static final String REPLACING = "/project/build/testResources/testResource";
  private static final String ADDING =
      "/project/profiles/profile/build/testResources/testResource"
          + " | //execution[goals/goal='add-test-resource']//resource";
  private static final Pattern PARENT_PATH = Pattern.compile("<relativePath>\\s*([^<\\s][^<]*)<");
  private static final Pattern PROPERTY = Pattern.compile("\\$\\{([^}]+)}");

  /** A POM does not change while its tests run. */
  private static final Map<Path, Declared> BY_MODULE = new ConcurrentHashMap<>();

  private record Declared(List<ResourceRoot> replacing, List<ResourceRoot> adding) {}

  private final XPath xpath = XPathFactory.newDefaultInstance().newXPath();
  private final Map<String, String> properties = new HashMap<>();
  private final Path module;

  private MavenTestResources(Path module) {
    this.module = module;
  }

  static List<ResourceRoot> of(Path module, List<ResourceRoot> usual) {
    Declared declared = BY_MODULE.computeIfAbsent(module, MavenTestResources::declaredFor);
    List<ResourceRoot> roots =
        new ArrayList<>(declared.replacing().isEmpty() ? usual : declared.replacing());
    roots.addAll(declared.adding());
    return roots;
  }

  private static Declared declaredFor(Path module) {
    try {
      Set<Path> poms = new LinkedHashSet<>();
      boolean mentioned = false;
      for (Path pom = module.resolve("pom.xml"); Files.isRegularFile(pom) && poms.add(pom); ) {
        String text = new String(Files.readAllBytes(pom), UTF_8);
        mentioned |= text.contains("<testResource>") || text.contains("add-test-resource");
        pom = text.contains("<parent>") ? parentOf(pom, text) : pom;
      }
      // Loading an XML parser takes as long as ten compilations, and most POMs need none.
      return mentioned
          ? new MavenTestResources(module).read(poms)
          : new Declared(List.of(), List.of());
    } catch (IOException
        | SAXException
        | ParserConfigurationException
        | XPathExpressionException e) {
      throw new IllegalStateException(
          "Cannot read the test resources from the POM in "
              + module
              + ". Name their folder with -Dringside.resources=path.",
          e);
    }
  }

  private static Path parentOf(Path pom, String text) {
    Matcher given = PARENT_PATH.matcher(text);
    Path parent = pom.resolveSibling(given.find() ? given.group(1).strip() : "..").normalize();
    return Files.isDirectory(parent) ? parent.resolve("pom.xml") : parent;
  }

  private Declared read(Set<Path> nearestFirst)
      throws IOException, SAXException, ParserConfigurationException, XPathExpressionException {
    DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultInstance();
    parsers.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
    List<Node> poms = new ArrayList<>();
    for (Path file : nearestFirst) {
      Node pom = parsers.newDocumentBuilder().parse(file.toFile());
      poms.add(pom);
      for (Node property : all(pom, "/project/properties/*")) {
        properties.putIfAbsent(property.getNodeName(), property.getTextContent().strip());
      }
      for (Node build : all(pom, "/project/build/testSourceDirectory")) {
        properties.putIfAbsent("project.build.testSourceDirectory", build.getTextContent().strip());
      }
    }
    properties.putIfAbsent("project.build.testSourceDirectory", "src/test/java");
    properties.put("basedir", module.toString());
    properties.put("project.basedir", module.toString());
    List<ResourceRoot> replacing = new ArrayList<>();
    List<ResourceRoot> adding = new ArrayList<>();
    for (Node pom : poms) {
      if (replacing.isEmpty()) {
        replacing.addAll(roots(pom, REPLACING));
      }
      adding.addAll(roots(pom, ADDING));
    }
    return new Declared(replacing, adding);
  }

  private List<ResourceRoot> roots(Node pom, String query) throws XPathExpressionException {
    List<ResourceRoot> roots = new ArrayList<>();
    for (Node resource : all(pom, query)) {
      String folder = expand(expand(xpath.evaluate("directory", resource).strip()));
      String target = expand(xpath.evaluate("targetPath", resource).strip()).replaceAll("/$", "");
      if (!folder.isEmpty() && !(folder + target).contains("${")) {
        roots.add(
            new ResourceRoot(
                module.resolve(folder).normalize(), target.isEmpty() ? "" : target + "/"));
      }
    }
    return roots;
  }

  private String expand(String text) {
    return PROPERTY
        .matcher(text)
        .replaceAll(found ->
            Matcher.quoteReplacement(properties.getOrDefault(found.group(1), found.group())));
  }

  private List<Node> all(Node pom, String query) throws XPathExpressionException {
    NodeList found = (NodeList) xpath.evaluate(query, pom, XPathConstants.NODESET);
    return IntStream.range(0, found.getLength()).mapToObj(found::item).toList();
  }
}
