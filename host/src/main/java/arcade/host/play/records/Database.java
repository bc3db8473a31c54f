package arcade.host.play.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofSeconds;
import static java.util.Objects.requireNonNull;

import arcade.host.base.text.Problem;
import arcade.host.base.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Locale;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/**
 * The file of records and tournaments. Each use is one transaction on a connection of its own, so
 * any thread and any number of commands may use it at once. A file that is damaged, newer or
 * another program's is never written to.
 *
 * <p>It keeps SQLite's rollback journal: unlike a write-ahead log, that works in a school's network
 * folder, and leaves one file to copy.
 */
public final class Database {
  /** What is done in a transaction. */
  @FunctionalInterface
  public interface Work<T> {
    T run(Sql sql) throws SQLException;
  }

  static final int VERSION = 1;

  /** "Arcd", in the header field that SQLite keeps for telling programs' files apart. */
  private static final int APPLICATION_ID = 0x41726364;

  private static final int SMALLEST_PAGE = 512;
  private static final Duration LONGEST_LOCK = ofSeconds(15);

  private final Path file;
  private volatile boolean checked;

  public Database(Path file) {
    this.file = file.toAbsolutePath();
  }

  /** Returns the database of a configuration folder. It is made when first written to. */
  public static Database in(Path folder) {
    return new Database(folder.resolve("records.db"));
  }

  public Path file() {
    return file;
  }

  /** Returns the form in which the names of people, groups and tournaments are compared. */
  public static String key(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC)
        .replaceAll("(?U)\\s+", " ")
        .strip()
        .toLowerCase(Locale.ROOT);
  }

  /**
   * Reads. A database that is not there yet reads as an empty one.
   *
   * @throws Problem if the file cannot be used
   */
  public <T> T read(Work<T> work) {
    try {
      if (Files.exists(file)) {
        try (Connection connection = connect(address())) {
          var sql = new Sql(connection);
          sql.script("BEGIN");
          if (hasTables(sql)) {
            return work.run(sql);
          }
        }
      }
      try (Connection connection = connect(":memory:")) {
        var sql = new Sql(connection);
        createTables(sql);
        return work.run(sql);
      }
    } catch (SQLException e) {
      throw explain("read", e);
    }
  }

  /**
   * Makes all of a change or none of it, and returns once it is on the disk.
   *
   * @throws Problem if the file cannot be used
   */
  public <T> T write(Work<T> work) {
    return write(sql -> 0, work);
  }

  /** Writes with another database attached, to read from, as {@code other}. */
  <T> T writeFrom(Database other, Work<T> work) {
    return write(sql -> sql.update("ATTACH ? AS other", other.address() + "?mode=ro"), work);
  }

  private <T> T write(Work<?> first, Work<T> work) {
    check();
    try {
      Files.createDirectories(requireNonNull(file.getParent()));
    } catch (IOException e) {
      throw cannot("write", Words.reason(e));
    }
    try (Connection connection = connect(address())) {
      var sql = new Sql(connection);
      first.run(sql);
      sql.script("BEGIN IMMEDIATE");
      if (!hasTables(sql)) {
        createTables(sql);
      }
      T result = work.run(sql);
      sql.script("COMMIT");
      return result;
    } catch (SQLException e) {
      throw explain("write", e);
    }
  }

  /** Looks at every page, once: a write would not notice damage in a page that it does not need. */
  void check() {
    if (!checked) {
      if (!read(sql -> sql.list("PRAGMA quick_check(1)", row -> row.getString(1))).contains("ok")) {
        throw damaged();
      }
      checked = true;
    }
  }

  /** Rebuilds the file, so that no trace of a deleted row is left in it. */
  void compact() {
    try (Connection connection = connect(address())) {
      new Sql(connection).script("VACUUM");
    } catch (SQLException e) {
      throw explain("compact", e);
    }
  }

  /** In SQLite's addresses, a network folder's server belongs to the path. */
  private String address() {
    URI uri = file.toUri();
    String server = uri.getRawAuthority() == null ? "" : "//" + uri.getRawAuthority();
    return "file://" + server + uri.getRawPath();
  }

  private static Connection connect(String address) throws SQLException {
    var config = new SQLiteConfig();
    config.setBusyTimeout((int) LONGEST_LOCK.toMillis());
    config.enforceForeignKeys(true);
    config.setGetGeneratedKeys(false);
    config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
    return config.createConnection("jdbc:sqlite:" + address);
  }

  private boolean hasTables(Sql sql) throws SQLException {
    long version = sql.number("PRAGMA user_version");
    boolean ours = sql.number("PRAGMA application_id") == APPLICATION_ID;
    if (ours && version == VERSION) {
      return true;
    } else if (ours && version > VERSION) {
      throw Problem.badInput(
          "%s has version %d, from a newer arcade, and was left as it is. Update arcade."
              .formatted(file, version));
    }
    // SQLite takes a file of one byte for an empty one.
    long size = file.toFile().length();
    if ((size > 0 && size < SMALLEST_PAGE)
        || sql.number("SELECT count(*) FROM sqlite_schema") > 0) {
      throw damaged();
    }
    return false;
  }

  private static void createTables(Sql sql) throws SQLException {
    try (InputStream schema = requireNonNull(Database.class.getResourceAsStream("schema.sql"))) {
      sql.script(new String(schema.readAllBytes(), UTF_8).strip());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    sql.script("PRAGMA application_id = " + APPLICATION_ID + "; PRAGMA user_version = " + VERSION);
  }

  private Problem explain(String verb, SQLException failure) {
    return switch (SQLiteErrorCode.getErrorCode(failure.getErrorCode())) {
      case SQLITE_CORRUPT, SQLITE_NOTADB -> damaged();
      case SQLITE_FULL -> cannot(verb, "the disk is full");
      case SQLITE_IOERR -> cannot(verb, "the disk is full or failing");
      case SQLITE_READONLY -> cannot(verb, "it or its folder is read-only");
      case SQLITE_CANTOPEN -> cannot(verb, "it is a folder, or permission is denied");
      case SQLITE_BUSY -> cannot(verb, "another program keeps it locked");
      default -> cannot(verb, ExceptionUtils.getRootCause(failure).toString());
    };
  }

  private Problem cannot(String verb, String reason) {
    return Problem.badInput(
        "Cannot %s %s: %s. Put that right, or set ARCADE_HOME to another folder."
            .formatted(verb, file, reason));
  }

  private Problem damaged() {
    return Problem.badInput(
        file
            + " is damaged, or is not arcade's records, and was left as it is."
            + " Put a good copy in its place, or move it away to start afresh.");
  }
}
