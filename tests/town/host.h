/* What a program needs of its platform. Each function ends the program if it fails. */
#ifndef TESTS_TOWN_HOST_H
#define TESTS_TOWN_HOST_H

#include "mien.h"

#include <stddef.h>

typedef struct Bytes {
    void *data; /* aligned as malloc aligns */
    size_t size;
} Bytes;

#define CHECK(call) check_status(call, #call)
void check_status(mien_status status, const char *call);

void *allocate(uint64_t size);
Bytes read_whole(const char *path);
void write_whole(const char *path, Bytes bytes);

/* "scalar", "sse2", "avx2" or "avx512", as a MIEN_SIMD_ value. */
uint32_t simd_named(const char *name);

/* Start from HASH_START. */
#define HASH_START UINT64_C(0xcbf29ce484222325)
uint64_t hash_bytes(uint64_t hash, const void *data, size_t size);

#endif
