// The board's USB serial port: a pseudo-terminal behind a symbolic link.
#include <asm/termbits.h>  // termios2, which gives the speed as a number
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "simulator.h"

enum { FIRMATA_BAUD = 57600 };

static int master = -1;
static char* link_path;
static bool is_open, reset_on_open;

bool port_plug(const char* path) {
  port_unplug();
  master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
  if (master < 0 || grantpt(master) || unlockpt(master)) return false;
  struct termios2 raw = {.c_cflag = B57600 | CS8 | CREAD | CLOCAL, .c_cc[VMIN] = 1};
  ioctl(master, TCSETS2, &raw);
  // Once the far side has been opened and closed, a read fails with EIO until it is opened again.
  close(open(ptsname(master), O_RDWR | O_NOCTTY));
  if (symlink(ptsname(master), path)) return false;
  link_path = strdup(path);
  board_set_power(true);
  return true;
}

void port_unplug(void) {
  if (master < 0) return;
  if (link_path) unlink(link_path);
  free(link_path);
  link_path = NULL;
  close(master);
  master = -1;
  is_open = false;
  link_cut();
  board_set_power(false);
}

int port_descriptor(void) { return is_open ? master : -1; }

void port_poll(void) {
  if (master < 0) return;
  uint8_t bytes[256];
  ssize_t count = read(master, bytes, sizeof bytes);
  bool open_now = count > 0 || errno == EAGAIN;
  if (open_now != is_open) {
    is_open = open_now;
    emit("open %d", is_open);
    if (is_open && reset_on_open) board_reset();
  }
  for (ssize_t i = 0; i < count; i++) link_send_down(bytes[i], wall_clock());
}

void port_write(uint8_t byte) {
  // A host that does not read loses bytes, as it would on a real port.
  if (is_open && write(master, &byte, 1) < 0) return;
}

unsigned port_baud(void) {
  struct termios2 settings = {0};
  ioctl(master, TCGETS2, &settings);
  return settings.c_ospeed ? settings.c_ospeed : FIRMATA_BAUD;
}

void port_set_reset_on_open(bool on) { reset_on_open = on; }
