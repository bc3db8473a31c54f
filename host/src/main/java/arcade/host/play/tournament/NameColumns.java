package arcade.host.play.tournament;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the columns of a class list that hold a name, in the order in which it is said. */
final class NameColumns {
  private static final Pattern FIRST =
      Pattern.compile(
          "(legal|preferred|pupil|student)?(first|firstnames?|forenames?|givennames?|christianname)"
              + "|vorname|prenom|nombre|nome|voornaam|fornamn|fornavn|imie");
  private static final Pattern LAST =
      Pattern.compile(
          "(legal|preferred|pupil|student)?(last|lastnames?|surnames?|familynames?|secondname)"
              + "|nachname|familienname|nomdefamille|apellidos?|cognome|achternaam|efternamn|nazwisko");
  private static final Pattern WHOLE =
      Pattern.compile(
          "(full|display|nick)?names?|(pupil|student|player|child|learner|participant)s?(full)?(names?)?"
              + "|nom|naam|namen|eleves?|schuler(in)?|alumnos?");

  /** A number, a date, a class such as 7b, an address, or a sex. */
  private static final Pattern NO_NAME =
      Pattern.compile("(?i)\\P{L}*|.*[\\d@].*|[mfwdx]|(fe)?male|boy|girl");

  private static final int MOST_COLUMNS = 100;

  private NameColumns() {}

  /** Returns the columns that a row heads; none if it is not a header. */
  static List<Integer> headedBy(ListRow row) {
    Optional<Integer> first = find(FIRST, row);
    Optional<Integer> last = find(LAST, row);
    Optional<Integer> whole = find(WHOLE, row);
    if (first.isPresent() && last.isPresent()) {
      return List.of(first.get(), last.get());
    }
    // Beside Surname, Name is the first name; beside Vorname or Prénom, it is the last.
    boolean wholeIsWhole = whole.isPresent() && !heading(row, whole.get()).matches("name|nom|naam");
    return (wholeIsWhole ? Stream.of(whole) : Stream.of(first, whole, last))
        .flatMap(Optional::stream)
        .toList();
  }

  /** Returns the columns that look like names, for a list that has no header. */
  static List<Integer> guess(List<ListRow> rows) {
    int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
    List<Integer> varied =
        IntStream.range(0, Math.min(width, MOST_COLUMNS))
            .filter(column -> rows.stream().anyMatch(row -> row.cell(column).matches(".*\\p{L}.*")))
            .filter(
                column ->
                    rows.size() < 3
                        || rows.stream().map(row -> row.cell(column)).distinct().count() > 1)
            .boxed()
            .toList();
    List<Integer> names =
        varied.stream()
            .filter(
                column ->
                    rows.stream().anyMatch(row -> !NO_NAME.matcher(row.cell(column)).matches()))
            .toList();
    return !names.isEmpty() ? names : varied.isEmpty() ? List.of(0) : varied;
  }

  private static Optional<Integer> find(Pattern headings, ListRow row) {
    return IntStream.range(0, row.cells().size())
        .filter(column -> headings.matcher(heading(row, column)).matches())
        .boxed()
        .findFirst();
  }

  private static String heading(ListRow row, int column) {
    return StringUtils.stripAccents(row.cell(column))
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\d]", "");
  }
}
