#include "host.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Noreturn void fail(const char *subject, const char *cause)
{
    fprintf(stderr, "%s: %s\n", subject, cause);
    exit(EXIT_FAILURE);
}

void check_status(mien_status status, const char *call)
{
    if (status != MIEN_OK) {
        fail(call, mien_status_text(status));
    }
}

void *allocate(uint64_t size)
{
    void *memory = size < SIZE_MAX ? calloc((size_t)size + 1, 1) : NULL;
    if (!memory) {
        fail("calloc", "out of memory");
    }
    return memory;
}

Bytes read_whole(const char *path)
{
    FILE *file = fopen(path, "rb");
    long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (size < 0 || fseek(file, 0, SEEK_SET) != 0) {
        fail(path, "cannot be opened");
    }
    Bytes bytes = {allocate((uint64_t)size), (size_t)size};
    if (fread(bytes.data, 1, bytes.size, file) != bytes.size || fclose(file) != 0) {
        fail(path, "cannot be read");
    }
    return bytes;
}

void write_whole(const char *path, Bytes bytes)
{
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes.data, 1, bytes.size, file) != bytes.size || fclose(file) != 0) {
        fail(path, "cannot be written");
    }
}

uint32_t simd_named(const char *name)
{
    static const char *const names[] = {[MIEN_SIMD_NONE] = "scalar",
                                        [MIEN_SIMD_SSE2] = "sse2",
                                        [MIEN_SIMD_AVX2] = "avx2",
                                        [MIEN_SIMD_AVX512] = "avx512"};
    for (uint32_t simd = MIEN_SIMD_NONE; simd <= MIEN_SIMD_AVX512; simd++) {
        if (strcmp(name, names[simd]) == 0) {
            return simd;
        }
    }
    fail(name, "is not an instruction set");
}

/* With the finaliser of SplitMix64. */
static uint64_t hash_word(uint64_t hash, uint64_t word)
{
    hash ^= word;
    hash = (hash ^ hash >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    hash = (hash ^ hash >> 27) * UINT64_C(0x94d049bb133111eb);
    return hash ^ hash >> 31;
}

uint64_t hash_bytes(uint64_t hash, const void *data, size_t size)
{
    const uint8_t *bytes = data;
    size_t at = 0;
    for (uint64_t word = 0; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        hash = hash_word(hash, word);
    }
    for (; at < size; at++) {
        hash = hash_word(hash, bytes[at]);
    }
    return hash;
}
