/* Any bytes as a project's main file. */
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) xml = g_bytes_new(data, size);
    exercise_source(xml, NULL);
    return 0;
}
