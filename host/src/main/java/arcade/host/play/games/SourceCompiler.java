package arcade.host.play.games;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import arcade.api.Game;
import arcade.host.base.text.Problem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles users' files against the game API and its kit. It writes no file. Use it from one thread
 * at a time.
 */
public final class SourceCompiler {
  private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-Xlint:none");

  /** Later errors mostly follow from the first, and a terminal has few rows. */
  private static final int ERRORS_SHOWN = 3;

  private final JavaCompiler javac;
  private final StandardJavaFileManager files;

  /**
   * Finds the JDK's compiler.
   *
   * @throws Problem if this Java has none
   */
  public SourceCompiler() {
    javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw Problem.badInput(
          "A .java file needs a JDK, and the Java in %s has no compiler. Install a JDK (17 or later) and point JAVA_HOME at it, or use arcade's download that has its own Java."
              .formatted(System.getProperty("java.home")));
    }
    files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);
    try {
      Path api = Path.of(Game.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of(api));
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /**
   * Compiles files together.
   *
   * @throws Problem with the file, line and message of the first errors
   */
  public CompiledClasses compile(List<SourceText> sources) {
    var errors = new DiagnosticCollector<JavaFileObject>();
    var output = new Output(files);
    List<Input> inputs = sources.stream().map(Input::new).toList();
    if (!javac.getTask(Writer.nullWriter(), output, errors, OPTIONS, null, inputs).call()) {
      throw Problem.badInput(
          report(
              errors.getDiagnostics().stream()
                  .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                  .toList()));
    }
    return new CompiledClasses(output.classes);
  }

  private static String report(List<Diagnostic<? extends JavaFileObject>> errors) {
    if (errors.isEmpty()) {
      return "The compiler gave up. Look for something that is nested very deeply.";
    }
    String first =
        errors.stream().limit(ERRORS_SHOWN).map(SourceCompiler::describe).collect(joining("\n"));
    return errors.size() > ERRORS_SHOWN
        ? first + "\nAnd " + (errors.size() - ERRORS_SHOWN) + " more."
        : first;
  }

  private static String describe(Diagnostic<? extends JavaFileObject> error) {
    String message = error.getMessage(Locale.ROOT);
    if (!(error.getSource() instanceof Input input) || error.getPosition() == Diagnostic.NOPOS) {
      return message;
    }
    String line = input.source.line(error.getLineNumber()).strip().replace('\t', ' ');
    String before =
        input
            .source
            .text()
            .substring(0, Math.min((int) error.getPosition(), input.source.text().length()));
    int column = before.substring(before.lastIndexOf('\n') + 1).stripLeading().length();
    return String.format(
        Locale.ROOT,
        "%s:%d: %s\n    %s\n    %s^",
        input.source.name(),
        error.getLineNumber(),
        message,
        line,
        " ".repeat(column));
  }

  private static final class Input extends SimpleJavaFileObject {
    private final SourceText source;

    Input(SourceText source) {
      super(source.path().toUri(), Kind.SOURCE);
      this.source = source;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return source.text();
    }

    /** A download may be called "Snake (1).java". */
    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
      return wanted == Kind.SOURCE && !simpleName.endsWith("-info");
    }
  }

  private static final class Output extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, byte[]> classes = new TreeMap<>();

    Output(JavaFileManager files) {
      super(files);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              classes.put(name, toByteArray());
            }
          };
        }
      };
    }
  }
}
