import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/**
 * Makes a copy of the small zip that holds a Java runtime: {@code java RuntimeZip.java ZIP JDK}.
 * The JDK may be another system's, since nothing in it is run.
 */
final class RuntimeZip {
  /** All of Java SE, since a one-file game may import any of it, and the compiler for that file. */
  private static final String MODULES = "java.se,jdk.compiler,jdk.zipfs,jdk.unsupported";

  private RuntimeZip() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path small = Path.of(arguments[0]).toAbsolutePath();
    Path jdk = Path.of(arguments[1]).toAbsolutePath();
    String system = systemOf(jdk);
    String name = small.getFileName().toString().replaceFirst("\\.zip$", "");
    Path scratch = Files.createTempDirectory(small.getParent(), "runtime");
    try {
      Path runtime = scratch.resolve("runtime");
      link(jdk, runtime);
      if (system.equals(systemOf(Path.of(System.getProperty("java.home"))))) {
        shareClasses(runtime);
      }
      Path draft = Files.copy(small, scratch.resolve("draft.zip"));
      add(runtime, draft, name);
      Path made = small.resolveSibling(name + "-" + system + ".zip");
      Files.move(draft, made, StandardCopyOption.REPLACE_EXISTING);
      System.out.printf(Locale.ROOT, "Made %s (%.1f MB)%n", made, Files.size(made) / 1e6);
    } finally {
      for (Path file : tree(scratch).stream().sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }

  /** Returns a name such as windows-x64, once it is clear that this jlink can read the JDK. */
  private static String systemOf(Path jdk) throws IOException {
    if (!Files.isRegularFile(jdk.resolve("release"))) {
      fail(jdk + " is not a JDK. Name the folder that holds the file `release`.");
    }
    var release = new Properties();
    try (var in = Files.newInputStream(jdk.resolve("release"))) {
      release.load(in);
    }
    String version = release.getProperty("JAVA_VERSION", "").replaceAll("\"|\\..*", "");
    if (!version.equals(String.valueOf(Runtime.version().feature()))) {
      fail(
          "%s is Java %s, and jlink links only its own version. Run Maven on a JDK %s, or name a JDK %s."
              .formatted(jdk, version, version, Runtime.version().feature()));
    }
    return (release.getProperty("OS_NAME") + "-" + release.getProperty("OS_ARCH"))
        .replace("\"", "")
        .toLowerCase(Locale.ROOT)
        .replace("darwin", "macos")
        .replaceFirst("x86_64|amd64", "x64");
  }

  /** The modules are left uncompressed: the zip packs them tighter, and Java starts sooner. */
  private static void link(Path jdk, Path runtime) throws IOException {
    Path modules = jdk.resolve("jmods");
    boolean own = Files.isSameFile(jdk, Path.of(System.getProperty("java.home")));
    if (!own && !Files.isDirectory(modules)) {
      fail(jdk + " has no jmods folder. Add its maker's jmods download, or name another JDK.");
    }
    Stream<String> source = own ? Stream.of() : Stream.of("--module-path=" + modules);
    Stream<String> options =
        Stream.of(
            "--add-modules=" + MODULES,
            "--strip-java-debug-attributes",
            "--no-header-files",
            "--no-man-pages",
            "--output=" + runtime);
    String[] line = Stream.concat(source, options).toArray(String[]::new);
    if (ToolProvider.findFirst("jlink").orElseThrow().run(System.out, System.err, line) != 0) {
      throw new IOException("jlink failed, for the reason above.");
    }
  }

  /** Writes the archive of Java's own classes, which only the new runtime itself can do. */
  private static void shareClasses(Path runtime) throws IOException, InterruptedException {
    new ProcessBuilder(runtime.resolve("bin/java").toString(), "-Xshare:dump")
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .start()
        .waitFor();
  }

  private static void add(Path runtime, Path zip, String folder) throws IOException {
    try (FileSystem files =
        FileSystems.newFileSystem(zip, Map.of("enablePosixFileAttributes", true))) {
      for (Path file : tree(runtime)) {
        String name = runtime.relativize(file).toString().replace('\\', '/');
        Path copy = files.getPath(folder, "runtime", name);
        Files.copy(file, copy);
        boolean runs = Files.isDirectory(file) || name.matches("bin/.*|lib/j(spawnhelper|exec)");
        Files.setPosixFilePermissions(
            copy, PosixFilePermissions.fromString(runs ? "rwxr-xr-x" : "rw-r--r--"));
      }
    }
  }

  private static List<Path> tree(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.toList();
    }
  }

  private static void fail(String message) {
    System.err.println(message);
    System.exit(2);
  }
}
