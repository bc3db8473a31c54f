package arcade.host.play.games;

import static java.util.Objects.requireNonNull;

import arcade.api.Game;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;

/**
 * The classes of one compilation. They are held in memory, and go when the last game made of them
 * does.
 */
public final class CompiledClasses extends ClassLoader {
  private final Map<String, byte[]> code;

  CompiledClasses(Map<String, byte[]> code) {
    super(GameFault.USERS_LOADER, Game.class.getClassLoader());
    this.code = code;
    setDefaultAssertionStatus(true);
  }

  /**
   * Returns the classes that are neither abstract nor inside another. None has run any code yet.
   */
  public List<Class<?>> topLevel() {
    return code.keySet().stream()
        .<Class<?>>map(this::own)
        .filter(
            type -> type.getEnclosingClass() == null && !Modifier.isAbstract(type.getModifiers()))
        .toList();
  }

  /** A copy of a built-in game has that game's class name, so these classes come first. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    return code.containsKey(name) ? own(name) : super.loadClass(name, resolve);
  }

  private synchronized Class<?> own(String name) {
    Class<?> loaded = findLoadedClass(name);
    byte[] bytes = requireNonNull(code.get(name));
    return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
  }
}
