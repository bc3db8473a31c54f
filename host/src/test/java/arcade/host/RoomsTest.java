package arcade.host;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the directions of docs/architecture.md. */
class RoomsTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("arcade");

  @ParameterizedTest(name = "{0} knows only {1}")
  @CsvSource({
    "view, checks play kinds hardware board base",
    "checks, play kinds hardware board base",
    "play, hardware.drivers base",
    "hardware, board base",
    "hardware.profile, base",
    "hardware.wiring, hardware.profile base",
    "board, base",
    "board.transport, base",
    "base, base",
  })
  void eachRoomKnowsOnlyThoseBelow(String room, String known) {
    Stream<String> allowed =
        Stream.of((room + " " + known).split(" ")).map(name -> "arcade.host." + name + "..");
    classes()
        .that()
        .resideInAPackage("arcade.host." + room + "..")
        .should()
        .onlyDependOnClassesThat(
            resideOutsideOfPackage("arcade.host..")
                .or(resideInAnyPackage(allowed.toArray(String[]::new))))
        .check(CODE);
  }

  @Test
  void noPackagesGoRoundInACircle() {
    slices().matching("arcade.(**)").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void theHostKnowsNoGame() {
    noClasses()
        .that()
        .resideInAPackage("arcade.host..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("arcade.games..", "arcade.kit..")
        .check(CODE);
  }

  @Test
  void gamesHaveNoInputOutputOrThreads() {
    noClasses()
        .that()
        .resideInAnyPackage("arcade.games..", "arcade.api..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.(io|nio|net|util\\.concurrent)\\..*|java\\.lang\\.(Thread|System)|arcade\\.(host|kit)\\..*")
        .check(CODE);
  }
}
