/* Memories, events and statuses, as a world keeps them. They are saved as they are, after the id of
 * their event or status, so they have no padding. */
#ifndef MIEN_SOCIAL_RECORDS_H
#define MIEN_SOCIAL_RECORDS_H

#include "mien.h"

/* Something that happened, or is believed to have. It is either a memory or part of an event. */
typedef struct mien_event_record {
    mien_key actor;
    mien_key target;
    mien_key source; /* who told of it, or zero if it was perceived */
    mien_time time;
    float amount;
    uint16_t confidence; /* at `time`, out of MIEN_NARROW_SCALE */
    uint16_t event;
    mien_key item; /* a memory may end before this: see mien_memory_at */
} mien_event_record;

/* An event that waits to be delivered. That of a line has the time at which the line will end. */
typedef struct mien_queued_event {
    mien_event_record record;
    uint64_t number;
    float position[3];
    float loudness;
    mien_entity recipient; /* null to deliver it to everyone whom it reaches */
    uint8_t has_position;
    uint8_t reached; /* MIEN_AS_ACTOR and MIEN_AS_TARGET, for those that have had it already */
    uint16_t depth;  /* the length of the chain of events that led to it */
} mien_queued_event;

/* One application of a status. */
typedef struct mien_stack {
    mien_key other; /* the far end of the tie that it is on, or zero */
    mien_key by;
    mien_id cause;
    mien_time since;
    mien_time until; /* after `since`; or MIEN_NEVER */
    float strength;  /* before fading */
    uint16_t status;
    uint16_t reserved;
} mien_stack;

#endif
