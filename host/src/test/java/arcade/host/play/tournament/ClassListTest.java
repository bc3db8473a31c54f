package arcade.host.play.tournament;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassListTest {
  @TempDir Path folder;

  private ClassList read(String text) throws IOException {
    return ClassList.read(Files.writeString(folder.resolve("7b.csv"), text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Ada Byron\nZoë Klein\nLi Wei\n",
        "\uFEFFAda Byron\r\n\r\n Zoë  Klein \r\nLi\u00A0Wei",
        "Ada Byron, Zoë Klein, Li Wei",
        "1. Ada Byron\n2. Zoë Klein\n3. Li Wei",
        "Class 7b\n\nAda Byron\nZoë Klein\nLi Wei\nTotal: 3",
        "Name\nAda Byron\nZoë Klein\nLi Wei",
        "Ada\tByron\nZoë\tKlein\nLi\tWei",
        "sep=;\nNachname;Vorname\nByron;Ada\nKlein;Zoë\nWei;Li\n;\n",
        "Register,,,\nNo,Last name,First name,Form\n1,Byron,Ada,7b\n2,\"Klein\",Zoë,7b\n3,Wei,Li,7b"
      })
  void everyFormGivesTheSameNames(String text) throws IOException {
    assertThat(read(text).names()).containsExactly("Ada Byron", "Zoë Klein", "Li Wei");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Ada/Ben/ada | :3: ada is on line 1 too",
        "Ada | fewer than two",
        "Ada/\"Ben/Cem | never closed",
        "Ada,B,Cy/Dee,E,Fi/Gus,H,Ira | Add a first row"
      })
  void whatIsAmbiguousIsNamed(String lines, String words) {
    assertThatThrownBy(() -> read(lines.replace('/', '\n'))).hasMessageContaining(words);
  }

  @Test
  void anotherEncodingIsNamed() throws IOException {
    Path file =
        Files.writeString(folder.resolve("7b.csv"), "Zoë\nBen", StandardCharsets.ISO_8859_1);

    assertThatThrownBy(() -> ClassList.read(file)).hasMessageContaining("CSV UTF-8");
  }

  @Test
  void theLimitIsAThousandAndTwentyFour() throws IOException {
    String most = IntStream.range(0, 1024).mapToObj(i -> "Kim " + i + "\n").collect(joining());

    assertThat(read(most).names()).hasSize(1024);
    assertThatThrownBy(() -> read(most + "Kim 1024")).hasMessageContaining("1024 at most");
  }
}
