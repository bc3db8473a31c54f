// A binary heap of actions. simavr's own timers would not do: they are few, a reset clears them,
// and they stand still with the CPU.
#include "agenda.h"

#include <stdlib.h>

typedef struct {
  ticks when;
  uint64_t serial;
  action* what;
  intptr_t argument;
} entry;

static entry* heap;
static size_t size, capacity;

static bool sooner(const entry* a, const entry* b) {
  return a->when != b->when ? a->when < b->when : a->serial < b->serial;
}

void agenda_add(ticks when, action* what, intptr_t argument) {
  static uint64_t serial;
  if (size == capacity) {
    capacity = 2 * capacity + 256;
    heap = reallocarray(heap, capacity, sizeof *heap);
    if (!heap) abort();
  }
  entry added = {when, serial++, what, argument};
  size_t hole = size++;
  for (; hole > 0 && sooner(&added, &heap[(hole - 1) / 2]); hole = (hole - 1) / 2) {
    heap[hole] = heap[(hole - 1) / 2];
  }
  heap[hole] = added;
  avr->run_cycle_count = 1;  // the CPU must not run past it
}

static entry take_first(void) {
  entry first = heap[0], last = heap[--size];
  size_t hole = 0;
  for (size_t child = 1; child < size; hole = child, child = 2 * hole + 1) {
    if (child + 1 < size && sooner(&heap[child + 1], &heap[child])) child++;
    if (!sooner(&heap[child], &last)) break;
    heap[hole] = heap[child];
  }
  heap[hole] = last;
  return first;
}

ticks agenda_next(void) { return size ? heap[0].when : UINT64_MAX; }

void agenda_run_due(void) {
  while (agenda_next() <= now()) {
    entry due = take_first();
    due.what(due.argument);
  }
}
