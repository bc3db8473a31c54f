package arcade.host.play.records;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Statements on one connection. Values are always bound, never spliced in. */
public final class Sql {
  /** Makes a value of the row that a result stands on. */
  @FunctionalInterface
  public interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** Uses the row that a result stands on. */
  @FunctionalInterface
  interface RowVisitor {
    void visit(ResultSet row) throws SQLException;
  }

  private final Connection connection;
  private final Map<String, PreparedStatement> prepared = new HashMap<>();

  Sql(Connection connection) {
    this.connection = connection;
  }

  /** Runs statements that take no values. */
  void script(String statements) throws SQLException {
    try (var statement = connection.createStatement()) {
      statement.executeUpdate(statements);
    }
  }

  /** Runs a statement, and returns how many rows it changed. */
  public int update(String statement, @Nullable Object... values) throws SQLException {
    return bind(statement, values).executeUpdate();
  }

  public <T> List<T> list(String query, RowReader<T> reader, @Nullable Object... values)
      throws SQLException {
    var all = new ArrayList<T>();
    forEach(query, row -> all.add(reader.read(row)), values);
    return all;
  }

  /** Runs a query that gives one number. */
  public long number(String query, @Nullable Object... values) throws SQLException {
    return list(query, row -> row.getLong(1), values).get(0);
  }

  void forEach(String query, RowVisitor visitor, @Nullable Object... values) throws SQLException {
    try (ResultSet rows = bind(query, values).executeQuery()) {
      while (rows.next()) {
        visitor.visit(rows);
      }
    }
  }

  /** The connection closes its statements. */
  private PreparedStatement bind(String text, @Nullable Object... values) throws SQLException {
    PreparedStatement statement = prepared.get(text);
    if (statement == null) {
      statement = connection.prepareStatement(text);
      prepared.put(text, statement);
    }
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
    return statement;
  }
}
