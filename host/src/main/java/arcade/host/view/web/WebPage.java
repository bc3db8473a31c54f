package arcade.host.view.web;

/** A page of the {@link WebServer}. Its HTML, scripts and styles are in {@code resources/web}. */
public interface WebPage {
  /** Adds the page's routes. */
  void route(Routes routes);

  /** Stops whatever the page keeps running. The server calls it as it closes. */
  default void close() {}
}
