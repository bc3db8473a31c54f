package arcade.host.board.bootloader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntelHexTest {
  private static final String SOUND = ":0400100001020304E2\n:00000001FF\n";

  @Test
  void anImageOfAnySizeComesBackAsItWas() {
    byte[] image = new byte[140_001];
    new Random(1).nextBytes(image);

    assertThat(IntelHex.parse("x", IntelHex.format(image))).isEqualTo(image);
  }

  @Test
  void gapsAreErasedAndAnEditorsHabitsDoNotMatter() {
    assertThat(
            IntelHex.parse(
                "x", "\uFEFF\r\n" + SOUND.toLowerCase(Locale.ROOT).replace("\n", " \r\n")))
        .hasSize(20)
        .startsWith(0xFF)
        .endsWith(0xFF, 1, 2, 3, 4);
  }

  @ParameterizedTest
  @CsvSource({
    "E2, E3, x:1: this line is damaged",
    ":04, void setup(), x:1: this is not Intel HEX",
    ":00000001FF, '', stops before its last line",
    ":0400100001020304E2, ':020000040010EA\n:0400100001020304E2', x:2: this lies beyond"
  })
  void aFaultIsNamedWithItsLine(String sound, String faulty, String words) {
    assertThatThrownBy(() -> IntelHex.parse("x", SOUND.replace(sound, faulty)))
        .hasMessageContaining(words);
  }
}
