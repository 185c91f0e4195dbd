/* A ring buffer for wind speed samples. */
#include <stddef.h>
#include "sensor.h"

#define CAPACITY 64
#define KNOTS(speed) ((speed) * 1.944)

enum state { EMPTY, FILLING, FULL = 9 };

struct ring {
    float samples[CAPACITY];
    size_t next;
    size_t used;
};

static enum state push(struct ring *ring, float speed)
{
    ring->samples[ring->next] = speed;
    ring->next = (ring->next + 1) % CAPACITY;
#ifdef TRACE
    log_sample('w', speed);
#else
    (void)0;
#endif
    if (ring->used == CAPACITY)
        return FULL;
    ring->used++;
    return FILLING;
}

float gust(const struct ring *ring)
{
    float best = -1.0f; /* no sample yet */
    for (size_t i = 0; i < ring->used; i++) {
        float speed = ring->samples[i];
        best = speed > best ? speed : best;
    }
    return KNOTS(best);
}
