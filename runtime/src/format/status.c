/* The library's version, and the text of each status. */
#include "mien.h"

#include <stddef.h>

uint32_t mien_version(void)
{
    return MIEN_VERSION;
}

/* This is an array of arrays, because an array of pointers would need relocating. */
static const struct status_text {
    mien_status status;
    char text[80];
} status_texts[] = {
    {MIEN_OK, "no error"},
    {MIEN_BAD_ARGUMENT, "an argument is null or out of range, or a struct's size is wrong"},
    {MIEN_NOT_FINITE, "a number is NaN or infinite"},
    {MIEN_NOT_FOUND, "the blob has nothing of that kind with that id"},
    {MIEN_NO_ENTITY, "the entity is not alive in this world"},
    {MIEN_READ_ONLY, "a formula cannot be set, nor a status with a condition applied"},
    {MIEN_TOO_SMALL, "the buffer, or the world, is too small"},
    {MIEN_MISALIGNED, "the blob's bytes are not aligned to 8"},
    {MIEN_WORLD_FULL, "the world is at its capacity"},
    {MIEN_NEEDS_TARGET, "the choice or action needs a target"},
    {MIEN_BAD_TIME, "the time is before now, or past the limit"},
    {MIEN_UNSUPPORTED, "this processor or this world lacks what that needs"},
    {MIEN_WRONG_SCOPE, "the trait or status belongs to another scope: entities, ties or the world"},
    {MIEN_KEY_IN_USE, "an entity with that key is already alive"},
    {MIEN_TIES_FULL, "the world has no room for another tie with a role"},
    {MIEN_QUEUE_FULL, "too many events are waiting for the next tick"},
    {MIEN_OUTBOX_FULL, "the outbox is full: poll it, then try again"},
    {MIEN_UNAVAILABLE, "the action cannot start on that target now"},
    {MIEN_NOT_DOING, "the character is not doing that action"},
    {MIEN_MID_TICK, "a step was left unfinished"},
    {MIEN_NOT_A_BLOB, "this is not a Mien blob"},
    {MIEN_BLOB_VERSION, "the blob needs another version of Mien"},
    {MIEN_BLOB_SIZE, "the blob is truncated, or has extra bytes at its end"},
    {MIEN_BLOB_CHECKSUM, "the blob is damaged: its checksum does not match"},
    {MIEN_BLOB_MALFORMED, "the blob is malformed"},
    {MIEN_NOT_A_SAVE, "this is not a Mien save"},
    {MIEN_SAVE_VERSION, "the save needs a later version of Mien"},
    {MIEN_SAVE_DAMAGED, "the save is damaged or cut short"},
    {MIEN_WRONG_SAVE, "the save is of one entity where a world is wanted, or the other way round"},
    {MIEN_ROUNDING_MODE, "this thread's floating-point mode does not round to nearest"},
    {MIEN_RECORDING_GAP, "the recording's buffer overflowed, so the recording has a gap"},
};

const char *mien_status_text(mien_status status)
{
    for (size_t i = 0; i < sizeof status_texts / sizeof *status_texts; i++) {
        if (status_texts[i].status == status) {
            return status_texts[i].text;
        }
    }
    return "unknown status";
}
