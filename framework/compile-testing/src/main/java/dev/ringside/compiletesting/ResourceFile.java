package dev.ringside.compiletesting;

import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.JavaFileObject;

/** A file in a folder or in a jar. One in a jar is named by its path inside the jar. */
final class ResourceFile extends ReadOnlyFile {
  private static final Pattern IN_A_JAR = Pattern.compile("(.*)\\((/.*)\\)");

  private final URL url;

  ResourceFile(URL url) {
    this(uriOf(url), url);
  }

  private ResourceFile(URI uri, URL url) {
    super(uri);
    this.url = url;
  }

  /** A file that javac found on a path, by the name that it has in a message. */
  static JavaFileObject namedByJavac(String name) {
    Matcher entry = IN_A_JAR.matcher(name);
    try {
      URI uri =
          entry.matches()
              ? URI.create(
                  "jar:"
                      + Path.of(entry.group(1)).toUri()
                      + "!"
                      + new URI(null, null, entry.group(2), null))
              : Path.of(name).toUri();
      return entry.matches() ? new ResourceFile(uri.toURL()) : new ResourceFile(uri, uri.toURL());
    } catch (MalformedURLException | URISyntaxException e) {
      throw new IllegalStateException("There is no URL for " + name, e);
    }
  }

  @Override
  public InputStream openInputStream() throws IOException {
    URLConnection connection = url.openConnection();
    connection.setUseCaches(false); // A cached jar would stay open, and could not be deleted.
    return connection.getInputStream();
  }

  private static URI uriOf(URL url) {
    String text = url.toString();
    return URI.create(
        url.getProtocol().equals("jar") ? text.substring(text.lastIndexOf("!/") + 1) : text);
  }
}
