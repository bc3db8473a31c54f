package arcade.host.sim;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs each test on a freshly booted Uno and Mega, with the port open. */
@NeedsSimulator
@ParameterizedClass
@EnumSource(
    value = Model.class,
    names = {"UNO", "MEGA"})
abstract class OnBothBoards {
  @Parameter Model model;
  SimulatedBoard board;
  RawPort port;
  private final Sketch sketch;

  OnBothBoards(Sketch sketch) {
    this.sketch = sketch;
  }

  @BeforeEach
  void connect() {
    board = SimulatedBoard.booted(model, sketch);
    port = RawPort.open(board);
  }

  @AfterEach
  void disconnect() {
    port.close();
    board.close();
  }
}
