#include "port.h"

#include <asm/termbits.h>  // termios2, which gives the speed as a number
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { FIRMATA_BAUD = 57600 };

static int master = -1;
static char* link_path;
static bool is_open;

bool port_create(const char* path) {
  master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
  if (master < 0 || grantpt(master) || unlockpt(master)) return false;
  struct termios2 raw = {.c_cflag = B57600 | CS8 | CREAD | CLOCAL, .c_cc[VMIN] = 1};
  ioctl(master, TCSETS2, &raw);
  // Once the far side has been opened and closed, a read fails with EIO until it is opened again.
  close(open(ptsname(master), O_RDWR | O_NOCTTY));
  if (symlink(ptsname(master), path)) return false;
  link_path = strdup(path);
  return true;
}

void port_remove(void) {
  if (link_path) unlink(link_path);
  free(link_path);
  link_path = NULL;
  close(master);
  master = -1;
  is_open = false;
}

bool port_exists(void) { return master >= 0; }

int port_descriptor(void) { return is_open ? master : -1; }

size_t port_read(uint8_t* bytes, size_t most) {
  if (master < 0) return 0;
  ssize_t count = read(master, bytes, most);
  is_open = count > 0 || errno == EAGAIN;
  return count > 0 ? count : 0;
}

void port_write(const uint8_t* bytes, size_t count) {
  // A host that does not read loses bytes, as it would on a real port.
  if (is_open && write(master, bytes, count) < 0) return;
}

unsigned port_baud(void) {
  struct termios2 settings = {0};
  ioctl(master, TCGETS2, &settings);
  return settings.c_ospeed ? settings.c_ospeed : FIRMATA_BAUD;
}
