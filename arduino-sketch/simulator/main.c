// Runs the board in step with the wall clock. Commands come on stdin and events leave on stdout,
// one a line; an event starts with the simulator's time in microseconds.
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "simulator.h"

enum {
  SLICE = 150 * TICKS_PER_US,
  // A starved simulator gives up lost time beyond this, so that it does not look dead to the host.
  MOST_LAG = 100 * TICKS_PER_MS,
  LONGEST_LINE = 8192,
  PRIORITY = -10,
};

static FILE* events;
static int64_t epoch_ns;
static struct {
  ticks worst, sum;
  uint64_t samples;
} lag;

static int64_t monotonic_ns(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * INT64_C(1000000000) + time.tv_nsec;
}

static int64_t to_ns(ticks time) { return time * 1000 / TICKS_PER_US; }

ticks wall_clock(void) { return (monotonic_ns() - epoch_ns) * TICKS_PER_US / 1000; }

void rejoin_wall_clock(void) {
  epoch_ns = monotonic_ns() - to_ns(now());
  emit("epoch %lld", (long long)epoch_ns);
}

void report_lag(void) {
  ticks mean = lag.samples ? lag.sum / lag.samples : 0;
  emit("ok %lld %lld", (long long)to_ns(mean), (long long)to_ns(lag.worst));
  memset(&lag, 0, sizeof lag);
}

void emit_at(ticks when, const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fprintf(events, "%llu ", (unsigned long long)(when / TICKS_PER_US));
  vfprintf(events, format, arguments);
  fputc('\n', events);
  va_end(arguments);
}

const char* hex(const uint8_t* bytes, size_t count) {
  static char text[LONGEST_LINE];
  text[0] = '\0';
  for (size_t i = 0; i < count && 2 * i + 2 < sizeof text; i++) {
    sprintf(text + 2 * i, "%02x", bytes[i]);
  }
  return text;
}

// Returns false once stdin has closed.
static bool read_commands(void) {
  static char pending[LONGEST_LINE];
  static size_t length;
  ssize_t count = read(STDIN_FILENO, pending + length, sizeof pending - length);
  if (count <= 0) return false;
  length += count;
  for (char* end; (end = memchr(pending, '\n', length));) {
    *end = '\0';
    command_obey(pending);
    length -= end + 1 - pending;
    memmove(pending, end + 1, length);
  }
  return true;
}

static void run_slice(void) {
  ticks wall = wall_clock();
  if (wall <= now()) return;
  ticks behind = wall - now();
  if (behind > lag.worst) lag.worst = behind;
  lag.sum += behind;
  lag.samples++;
  if (behind > MOST_LAG) rejoin_wall_clock();
  board_run_until(behind > 2 * SLICE ? now() + 2 * SLICE : wall);
}

// Sleeps until the next slice or action is due, or input comes. Returns whether commands did.
static bool rest(void) {
  ticks due = agenda_next() < now() + SLICE ? agenda_next() : now() + SLICE;
  ticks wall = wall_clock();
  struct timespec timeout = {.tv_nsec = due > wall ? to_ns(due - wall) : 0};
  struct pollfd inputs[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                            {.fd = port_descriptor(), .events = POLLIN}};
  return ppoll(inputs, 2, &timeout, NULL) > 0 && inputs[0].revents;
}

int main(int argc, char** argv) {
  // simavr's parts print as they work, so the events get the real stdout to themselves.
  events = fdopen(dup(STDOUT_FILENO), "w");
  if (!events || !freopen("/dev/null", "w", stdout)) return 1;
  if (argc != 3 || !board_create(argv[1], argv[2])) {
    fputs("usage: simulator uno|mega FIRMWARE.hex\n", stderr);
    return 2;
  }
  signal(SIGPIPE, SIG_IGN);
  prctl(PR_SET_TIMERSLACK, 1);
  setpriority(PRIO_PROCESS, 0, PRIORITY);  // where permitted, it keeps time on a busy machine
  rejoin_wall_clock();
  while (!rest() || read_commands()) {
    port_poll();
    run_slice();
    fflush(events);
  }
  port_unplug();
  return 0;
}
