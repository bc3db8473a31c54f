package arcade.host.view.web;

import arcade.host.base.text.Problem;
import arcade.host.view.ViewModel;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.util.JavalinBindException;
import java.time.Duration;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Serves the page and its WebSocket. */
public final class WebServer implements AutoCloseable {
  private static final String LOOPBACK_ADDRESS = "127.0.0.1";
  private static final int LONGEST_MESSAGE = 1024;

  private final PageSockets gallery;
  private final Javalin server;

  /**
   * Starts serving. Call it on the scheduler's thread.
   *
   * @param port the port to listen on, or 0 for any that is free
   * @throws Problem if the port cannot be had
   */
  public WebServer(ViewModel stage, int port) {
    gallery = new PageSockets(stage);
    server = Javalin.create(this::configure);
    try {
      server.start(LOOPBACK_ADDRESS, port);
    } catch (JavalinBindException e) {
      gallery.close();
      throw Problem.badInput(
          String.format(
              "Cannot serve the page on port %s: %s. Give --web another port, or 0 for a free one.",
              port, ExceptionUtils.getRootCause(e).getMessage()));
    }
  }

  public String address() {
    return "http://" + LOOPBACK_ADDRESS + ":" + server.port() + "/";
  }

  private void configure(JavalinConfig config) {
    config.startup.startupWatcherEnabled = false;
    config.staticFiles.add("/web");
    config.jetty.modifyWebSocketServletFactory(
        sockets -> {
          sockets.setMaxTextMessageSize(LONGEST_MESSAGE);
          sockets.setMaxBinaryMessageSize(LONGEST_MESSAGE);
          // A scoreboard may have nothing to say for hours.
          sockets.setIdleTimeout(Duration.ZERO);
        });
    config.routes.before(OriginFilter::admit);
    config.routes.wsBeforeUpgrade(OriginFilter::admit);
    config.routes.ws("/socket", gallery::serve);
  }

  @Override
  public void close() {
    gallery.close();
    server.stop();
  }
}
