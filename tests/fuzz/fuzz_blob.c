/* Any bytes as a blob. Their size and checksum are repaired, or little would get past those. */
#include "tests/fuzz/fuzz.h"

#include "runtime/src/format/maths.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size -= size % MIEN_ALIGNMENT;
    if (size < sizeof(mien_header)) {
        return 0;
    }
    g_autofree mien_header *header = g_memdup2(data, size);
    header->size = (uint32_t)size;
    header->checksum =
        mien_checksum((const uint8_t *)header + MIEN_CHECKED_FROM, size - MIEN_CHECKED_FROM);

    const mien_blob *blob = NULL;
    const char *reason = NULL;
    if (mien_blob_open(header, size, &blob, &reason) == MIEN_OK) {
        exercise_blob(blob);
    } else {
        require(!blob && reason && *reason);
    }
    return 0;
}
