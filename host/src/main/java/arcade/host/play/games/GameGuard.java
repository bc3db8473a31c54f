package arcade.host.play.games;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import arcade.api.Game;
import arcade.host.base.text.Problem;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.commons.lang3.ClassUtils;
import org.jspecify.annotations.Nullable;

/**
 * Makes the calls into a game, and turns whatever goes wrong in them into a {@link GameFault}.
 *
 * <p>Java cannot safely stop a call, so a user's game runs on one of its own while the caller
 * waits. If a call does not return, that thread is left behind, and all that the game was lent
 * throws.
 */
public final class GameGuard {
  /** A wait is counted in slices, so that a computer's sleep is one slice and no more. */
  private static final int SLICE_MS = 100;

  private static final int SLICES = 30;
  private static final int SLICES_IN_A_HURRY = 3;

  private final String name;
  private final boolean trusted;
  private final BooleanSupplier hurried;
  private final Executor executor;
  private volatile Thread thread = Thread.currentThread();
  private volatile boolean abandoned;

  /** Guards a game of this class, and gives a stuck call up sooner while {@code hurried}. */
  public GameGuard(Class<? extends Game> game, BooleanSupplier hurried) {
    this.hurried = hurried;
    name = game.getName();
    trusted = !GameFault.USERS_LOADER.equals(game.getClassLoader().getName());
    executor =
        trusted
            ? Runnable::run
            : new ThreadPoolExecutor(
                0, 1, 10, SECONDS, new LinkedBlockingQueue<>(), this::newThread);
  }

  /** Calls the game's method of this name, which must not return null. */
  public <T> T call(String method, Supplier<@Nullable T> call) {
    var result = new CompletableFuture<T>();
    executor.execute(
        () -> {
          try {
            result.complete(call.get());
          } catch (Throwable thrown) {
            result.completeExceptionally(thrown);
          }
        });
    T value = await(result);
    if (value == null) {
      throw new GameFault(name, "returned null from " + method + "()");
    }
    return value;
  }

  /** Makes a call that has no result. */
  public void run(Runnable call) {
    call(
        "run",
        () -> {
          call.run();
          return this;
        });
  }

  /** Returns one of the host's objects as the game may have it, and so all that it leads to. */
  public <T> T lend(Class<T> type, T object) {
    return trusted ? object : type.cast(revocable(object));
  }

  private Object revocable(Object object) {
    return Proxy.newProxyInstance(
        Game.class.getClassLoader(),
        ClassUtils.getAllInterfaces(object.getClass()).stream()
            .filter(GameGuard::isApi)
            .toArray(Class<?>[]::new),
        (proxy, method, arguments) -> forward(object, method, arguments));
  }

  private @Nullable Object forward(Object object, Method method, Object[] arguments)
      throws Throwable {
    if (abandoned) {
      throw new CancellationException("the game has been stopped");
    }
    try {
      Object result = method.invoke(object, arguments);
      boolean isPart = method.getName().equals("part");
      return isPart || isApi(method.getReturnType()) ? revocable(result) : result;
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  private static boolean isApi(Class<?> type) {
    return type.isInterface() && type.getPackageName().equals(Game.class.getPackageName());
  }

  private <T> @Nullable T await(Future<T> result) {
    try {
      for (int slice = 0; slice < (hurried.getAsBoolean() ? SLICES_IN_A_HURRY : SLICES); slice++) {
        try {
          return result.get(SLICE_MS, MILLISECONDS);
        } catch (TimeoutException stillRunning) {
          // The next slice.
        }
      }
      throw abandon();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof Problem ours ? ours : threw(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  private GameFault threw(Throwable wrapper) {
    Throwable thrown = wrapper;
    while (thrown.getCause() != null && GameFault.place(thrown.getStackTrace()).isEmpty()) {
      thrown = thrown.getCause();
    }
    return new GameFault(name, "threw " + thrown + GameFault.place(thrown.getStackTrace()));
  }

  private GameFault abandon() throws InterruptedException {
    String place = GameFault.place(thread.getStackTrace());
    abandoned = true;
    thread.interrupt();
    // It may be in the middle of a call to the host.
    thread.join(SLICE_MS);
    stopIfJavaCan();
    return new GameFault(
        name,
        "is stuck" + place + ", in a loop or a sleep. To wait, use table.after or table.every");
  }

  /** Up to Java 19 a thread can be stopped, so that a loop need not keep a core busy until exit. */
  private void stopIfJavaCan() {
    try {
      Thread.class.getMethod("stop").invoke(thread);
    } catch (ReflectiveOperationException newerJava) {
      // It runs on, cut off from the host.
    }
  }

  private Thread newThread(Runnable calls) {
    var made = new Thread(calls, "game");
    made.setDaemon(true);
    made.setUncaughtExceptionHandler((stopped, cause) -> {});
    thread = made;
    return made;
  }
}
