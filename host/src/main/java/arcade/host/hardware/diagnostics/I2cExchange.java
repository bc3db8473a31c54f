package arcade.host.hardware.diagnostics;

import arcade.host.board.firmata.Bytes;
import arcade.host.board.firmata.Protocol;
import arcade.host.board.link.Connection;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** Writes a byte to a chip on the I2C bus, and returns one read back; 0 if the chip is silent. */
public record I2cExchange(BlockingWait waits, Connection connection, int address)
    implements IntUnaryOperator {
  @Override
  public int applyAsInt(int value) {
    connection.commands().i2c(address, Protocol.NONE, Bytes.of(value)).forEach(Runnable::run);
    Map<Integer, Integer> read = waits.answer(done -> connection.probe(List.of(address), done));
    return read.getOrDefault(address, 0);
  }
}
