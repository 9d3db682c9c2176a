/* The few functions that the runtime would otherwise take from libm, and its hashes. */
#include "maths.h"

#include "mien.h"

double mien_widen(float value)
{
    const double decimals = 10000;
    if (mien_abs(value) > 1e9) {
        return value;
    }
    double half = value < 0 ? -0.5 : 0.5;
    double rounded = (double)(int64_t)(value * decimals + half) / decimals;
    return (float)rounded == value ? rounded : value;
}

/* Halving the exponent gives a first guess, and each Newton step doubles the correct digits. */
double mien_sqrt(double x)
{
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    bits = (bits >> 1) + (UINT64_C(1023) << 51);
    double root;
    memcpy(&root, &bits, sizeof root);
    for (int i = 0; i < 3; i++) {
        root = (root + x / root) / 2;
    }
    return x < MIEN_MIN_MAGNITUDE ? 0 : root;
}

double mien_halved(double x)
{
    if (x > 60) {
        return 0;
    }
    if (x < 0) {
        return 1;
    }
    int whole = (int)(x + 0.5);
    double power = (whole - x) * 0.6931471805599453;
    static const double terms[] = {1, 1, 1 / 2.0, 1 / 6.0, 1 / 24.0, 1 / 120.0};
    double series = 1 / 720.0;
    for (size_t i = sizeof terms / sizeof *terms; i-- > 0;) {
        series = terms[i] + power * series;
    }
    return series * mien_float_from_bits((uint32_t)(127 - whole) << 23);
}

/* The series of artanh, on x scaled to within a factor of sqrt(2) of 1. */
float mien_log(float x)
{
    const uint32_t root_half = 0x3f3504f3;
    uint32_t bits = mien_float_bits(x) + (0x3f800000 - root_half);
    float near_one = mien_float_from_bits((bits & 0x7fffff) + root_half);
    float ratio = (near_one - 1) / (near_one + 1);
    float square = ratio * ratio;
    float series = 2 + square * (2 / 3.0f + square * (2 / 5.0f + square * (2 / 7.0f)));
    return (float)((int32_t)(bits >> 23) - 127) * 0.693147181f + ratio * series;
}

/* Uses Taylor's series for sin(90 - angle). */
double mien_cos_degrees(double angle)
{
    double x = (90 - angle) * 0.017453292519943295;
    double series = 1;
    for (int n = 12; n > 0; n -= 2) {
        series = 1 - series * x * x / (n * (n + 1));
    }
    return x * series;
}

/* FNV-1a. */
mien_id mien_id_of(const char *name)
{
    if (!name) {
        return 0;
    }
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (; *name; name++) {
        uint64_t byte = (uint8_t)*name;
        if (byte >= 'A' && byte <= 'Z') {
            byte += 'a' - 'A';
        }
        hash = (hash ^ byte) * UINT64_C(0x100000001b3);
    }
    return hash ? hash : 1;
}

#define XXH_PRIME_1 UINT64_C(0x9e3779b185ebca87)
#define XXH_PRIME_2 UINT64_C(0xc2b2ae3d27d4eb4f)
#define XXH_PRIME_3 UINT64_C(0x165667b19e3779f9)
#define XXH_PRIME_4 UINT64_C(0x85ebca77c2b2ae63)
#define XXH_PRIME_5 UINT64_C(0x27d4eb2f165667c5)

static uint64_t rotate_left(uint64_t value, int bits)
{
    return value << bits | value >> (64 - bits);
}

static uint64_t word_at(const uint8_t *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static uint64_t absorb(uint64_t stream, uint64_t word)
{
    return rotate_left(stream + word * XXH_PRIME_2, 31) * XXH_PRIME_1;
}

static uint64_t hash_stripes(const uint8_t *bytes, uint64_t size)
{
    uint64_t streams[4] = {XXH_PRIME_1 + XXH_PRIME_2, XXH_PRIME_2, 0, 0 - XXH_PRIME_1};
    for (const uint8_t *end = bytes + size; bytes < end;) {
        for (int i = 0; i < 4; i++, bytes += 8) {
            streams[i] = absorb(streams[i], word_at(bytes));
        }
    }
    uint64_t hash = rotate_left(streams[0], 1) + rotate_left(streams[1], 7) +
                    rotate_left(streams[2], 12) + rotate_left(streams[3], 18);
    for (int i = 0; i < 4; i++) {
        hash = (hash ^ absorb(0, streams[i])) * XXH_PRIME_1 + XXH_PRIME_4;
    }
    return hash;
}

uint64_t mien_checksum(const uint8_t *bytes, uint64_t size)
{
    uint64_t striped = size - size % 32;
    uint64_t hash = (striped ? hash_stripes(bytes, striped) : XXH_PRIME_5) + size;
    for (uint64_t at = striped; at < size; at += 8) {
        hash = rotate_left(hash ^ absorb(0, word_at(bytes + at)), 27) * XXH_PRIME_1 + XXH_PRIME_4;
    }
    hash = (hash ^ hash >> 33) * XXH_PRIME_2;
    hash = (hash ^ hash >> 29) * XXH_PRIME_3;
    return hash ^ hash >> 32;
}

/* The output function of SplitMix64. */
static uint64_t scramble(uint64_t bits)
{
    bits += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

uint64_t mien_mix(uint64_t key, uint64_t value)
{
    return scramble(scramble(key) ^ value);
}

double mien_uniform(uint64_t key)
{
    return (double)(int64_t)(scramble(key) >> 11) / 9007199254740992.0;
}

/* A sum of twelve uniform numbers has variance 1. Unlike Box-Muller this needs no logarithm, and it
 * never gives an extreme outlier. */
double mien_normal(uint64_t key)
{
    double sum = 0;
    for (uint64_t i = 0; i < 12; i++) {
        sum += mien_uniform(key + i);
    }
    return sum - 6;
}
