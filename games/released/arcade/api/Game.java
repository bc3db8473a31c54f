package arcade.api;

public interface Game {
  About about();
  Play start(Table table);
}
