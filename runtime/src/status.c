#include "mien.h"

uint32_t mien_version(void)
{
    return MIEN_VERSION;
}

static const char *file_status_text(mien_status status)
{
    switch (status) {
    case MIEN_NOT_A_BLOB:
        return "this is not a Mien blob";
    case MIEN_BLOB_VERSION:
        return "the blob needs another version of Mien";
    case MIEN_BLOB_SIZE:
        return "the blob is truncated, or has extra bytes at its end";
    case MIEN_BLOB_CHECKSUM:
        return "the blob is damaged: its checksum does not match";
    case MIEN_BLOB_MALFORMED:
        return "the blob is malformed";
    case MIEN_NOT_A_SAVE:
        return "this is not a Mien save";
    case MIEN_SAVE_VERSION:
        return "the save needs a later version of Mien";
    case MIEN_SAVE_DAMAGED:
        return "the save is damaged or cut short";
    case MIEN_WRONG_SAVE:
        return "the save is of one entity where a world is wanted, or the other way round";
    default:
        return "unknown status";
    }
}

const char *mien_status_text(mien_status status)
{
    switch (status) {
    case MIEN_OK:
        return "no error";
    case MIEN_BAD_ARGUMENT:
        return "an argument is null or out of range, or a struct's size is wrong";
    case MIEN_NOT_FINITE:
        return "a number is NaN or infinite";
    case MIEN_NOT_FOUND:
        return "the blob has nothing of that kind with that id";
    case MIEN_NO_ENTITY:
        return "the entity is not alive in this world";
    case MIEN_READ_ONLY:
        return "a formula trait cannot be set";
    case MIEN_TOO_SMALL:
        return "the buffer, or the world, is too small";
    case MIEN_MISALIGNED:
        return "the blob's bytes are not aligned to 8";
    case MIEN_WORLD_FULL:
        return "the world is at its capacity";
    case MIEN_NEEDS_TARGET:
        return "the choice or action needs a target";
    case MIEN_BAD_TIME:
        return "the time is before now, or past the limit";
    case MIEN_UNSUPPORTED:
        return "this processor or this world lacks what that needs";
    case MIEN_WRONG_SCOPE:
        return "the trait belongs to another scope: entities, ties or the world";
    case MIEN_KEY_IN_USE:
        return "an entity with that key is already alive";
    case MIEN_TIES_FULL:
        return "every tie that the entity has room for has a role";
    case MIEN_QUEUE_FULL:
        return "too many events are waiting for the next tick";
    case MIEN_OUTBOX_FULL:
        return "the outbox is full: poll it, then try again";
    case MIEN_UNAVAILABLE:
        return "the action cannot start on that target now";
    case MIEN_NOT_DOING:
        return "the character is not doing that action";
    case MIEN_MID_TICK:
        return "a step was left unfinished";
    default:
        return file_status_text(status);
    }
}
