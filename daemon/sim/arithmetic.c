#include "sim/arithmetic.h"

enum {
    HALF_TURN = 180,
    FULL_TURN = 360,
    ONE = 1 << 14,
    LENGTH_PRECISION = 16,
};

int32_t sim_square_root(int64_t value) {
    if (value <= 0) {
        return 0;
    }
    /* Newton's method falls steadily from any start that is not below the root. */
    int bits = 64 - __builtin_clzll((uint64_t)value);
    int64_t root = (int64_t)1 << ((bits + 1) / 2);
    for (int64_t next = (root + value / root) / 2; next < root; next = (root + value / root) / 2) {
        root = next;
    }
    return (int32_t)root;
}

int32_t sim_length(arena_point vector) {
    return sim_square_root((int64_t)vector.x * vector.x + (int64_t)vector.y * vector.y);
}

arena_point sim_with_length(arena_point vector, int32_t length) {
    int32_t fine_length = sim_length(sim_scale_point(vector, LENGTH_PRECISION, 1));
    if (fine_length == 0) {
        return (arena_point){0, length};
    }
    return sim_scale_point(vector, length * LENGTH_PRECISION, fine_length);
}

/* Bhaskara's approximation, within 0.2%. */
static int32_t sine(int32_t degrees) {
    int32_t angle = (degrees % FULL_TURN + FULL_TURN) % FULL_TURN;
    int32_t sign = angle < HALF_TURN ? 1 : -1;
    angle %= HALF_TURN;
    int32_t product = angle * (HALF_TURN - angle);
    return sign * sim_scale(4 * product, ONE, 40500 - product);
}

arena_point sim_rotate(arena_point vector, int32_t degrees) {
    if (degrees == 0) {
        return vector;
    }
    int64_t sin = sine(degrees);
    int64_t cos = sine(degrees + HALF_TURN / 2);
    /* Dividing by the pair's own length takes the approximation's error out of the vector's. */
    int64_t length = sim_max(sim_square_root(sin * sin + cos * cos), 1);
    return (arena_point){(int32_t)((vector.x * cos + vector.y * sin) / length),
                         (int32_t)((vector.y * cos - vector.x * sin) / length)};
}

/* MurmurHash3's finaliser. */
uint32_t sim_mix(uint32_t value) {
    value = (value ^ (value >> 16)) * 0x85ebca6bU;
    value = (value ^ (value >> 13)) * 0xc2b2ae35U;
    return value ^ (value >> 16);
}
