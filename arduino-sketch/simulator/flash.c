#include "flash.h"

#include <avr_flash.h>
#include <sim_hex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mcu.h"

// Debian's build of Optiboot runs 20 bytes past the end of the chip, so it is given room there.
enum { LARGEST_PAGE = 256, OVERHANG = 256, ERASED = 0xFF };

static uint32_t size;

static int (*simavr_ioctl)(avr_io_t* module, uint32_t request, void* parameter);

// On the chip a write only clears bits, so a page that was not erased comes out wrong.
static int on_ioctl(avr_io_t* module, uint32_t request, void* parameter) {
  const avr_flash_t* flash = (avr_flash_t*)module;
  if (request != AVR_IOCTL_FLASH_SPM || !avr_regbit_get(avr, flash->pgwrt)) {
    return simavr_ioctl(module, request, parameter);
  }
  uint32_t z =
      avr->data[R_ZL] | avr->data[R_ZH] << 8 | (avr->rampz ? avr->data[avr->rampz] << 16 : 0);
  uint8_t* page = avr->flash + (z % size & -flash->spm_pagesize);
  uint8_t before[LARGEST_PAGE];
  memcpy(before, page, flash->spm_pagesize);
  int result = simavr_ioctl(module, request, parameter);
  for (int i = 0; i < flash->spm_pagesize; i++) page[i] &= before[i];
  return result;
}

void flash_create(void) {
  size = avr->flashend + 1;
  avr->flashend += OVERHANG;
  avr->flash = realloc(avr->flash, size + OVERHANG);
  if (!avr->flash) abort();
  memset(avr->flash + size, ERASED, OVERHANG);
  avr_io_t* module = mcu_module("flash", NULL);
  simavr_ioctl = module->ioctl;
  module->ioctl = on_ioctl;
}

bool flash_load(const char* image, uint32_t* start) {
  ihex_chunk_p chunks = NULL;
  int count = read_ihex_chunks(image, &chunks);
  for (int i = 0; i < count; i++) {
    if (i == 0) *start = chunks[i].baseaddr;
    avr_loadcode(avr, chunks[i].data, chunks[i].size, chunks[i].baseaddr);
    free(chunks[i].data);
  }
  free(chunks);
  return count >= 0;
}

bool flash_save(const char* path) {
  FILE* file = fopen(path, "wb");
  if (!file) return false;
  bool written = fwrite(avr->flash, size, 1, file) == 1;
  return fclose(file) == 0 && written;
}
