#include "saved_fields.h"

#include "format/maths.h"

/* What a field means. A tag, below all of these, makes it an index that is saved as an id. */
enum {
    PLAIN = MIEN_ALIASES,
    KEY,
    PAST,
    FUTURE,
    CONFIDENCE,
    FINITE,
    FRACTION, /* from here on, a float in the range below */
    SIGNED_FRACTION,
    DISTANCE
};

static const float ranges[][2] = {{0, 1}, {-1, 1}, {0, MIEN_MAX_DISTANCE}};

typedef struct saved_field {
    uint8_t piece;
    uint8_t meaning;
    uint8_t size; /* as it is kept. It may be saved wider */
    uint8_t saved_at;
    uint16_t kept_at;
} saved_field;

/* clang-format off */
#define FIELD(piece, type, kept, saved, meaning) \
    {MIEN_PIECE_##piece, meaning, sizeof(((mien_##type *)0)->kept), \
     offsetof(mien_saved_record, saved), offsetof(mien_##type, kept)}

/* In order of piece. */
static const saved_field saved_fields[] = {
    FIELD(EVENT_RECORD, event_record, event, memory.event, MIEN_EVENTS),
    FIELD(EVENT_RECORD, event_record, actor, memory.actor, KEY),
    FIELD(EVENT_RECORD, event_record, target, memory.target, KEY),
    FIELD(EVENT_RECORD, event_record, source, memory.source, KEY),
    FIELD(EVENT_RECORD, event_record, time, memory.time, PAST),
    FIELD(EVENT_RECORD, event_record, amount, memory.amount, FINITE),
    FIELD(EVENT_RECORD, event_record, confidence, memory.confidence, CONFIDENCE),

    FIELD(MIND, mind, move.action, mind.action, MIEN_ACTIONS),
    FIELD(MIND, mind, move.target, mind.target, PLAIN),
    FIELD(MIND, mind, move.score, mind.score, FRACTION),
    FIELD(MIND, mind, move.behaviour_tag, mind.behaviour_kind, PLAIN),
    FIELD(MIND, mind, move.step, mind.step, PLAIN),
    FIELD(MIND, mind, stage, mind.stage, PLAIN),
    FIELD(MIND, mind, is_partner, mind.is_partner, PLAIN),
    FIELD(MIND, mind, since, mind.since, PAST),
    FIELD(MIND, mind, until, mind.until, FUTURE),

    FIELD(SLOT, slot, key, entity.key, KEY),
    FIELD(SLOT, slot, character, entity.character, MIEN_CHARACTERS),
    FIELD(SLOT, slot, picks_made, entity.picks_made, PLAIN),
    FIELD(SLOT, slot, sort, entity.sort, PLAIN),
    FIELD(SLOT, slot, control, entity.control, PLAIN),
    FIELD(DRAW, draw, population, entity.population, MIEN_POPULATIONS),
    FIELD(DRAW, draw, seed, entity.seed, PLAIN),
    FIELD(DRAW, draw, number, entity.number, PLAIN),
    FIELD(SITE, site, body.position, entity.body.position, PLAIN),
    FIELD(SITE, site, body.facing[0], entity.body.facing[0], SIGNED_FRACTION),
    FIELD(SITE, site, body.facing[1], entity.body.facing[1], SIGNED_FRACTION),
    FIELD(SITE, site, is_placed, entity.is_placed, PLAIN),

    FIELD(PENDING, pending, number, event.number, PLAIN),
    FIELD(PENDING, pending, position, event.position, PLAIN),
    FIELD(PENDING, pending, loudness, event.loudness, DISTANCE),
    FIELD(PENDING, pending, recipient, event.recipient, PLAIN),
    FIELD(PENDING, pending, has_position, event.has_position, PLAIN),
    FIELD(PENDING, pending, depth, event.depth, PLAIN),

    {MIEN_PIECE_NOTICE, PLAIN, sizeof(mien_notice), 0, 0},
    FIELD(NOTICE, notice, time, notice.time, PAST),
    FIELD(NOTICE, notice, value, notice.value, FINITE),
    FIELD(NOTICE, notice, detail, notice.detail, FINITE),

    FIELD(WORLD, world, now, world.now, PLAIN),
    FIELD(WORLD, world, spawn_count, world.spawn_count, PLAIN),
    FIELD(WORLD, world, event_count, world.event_count, PLAIN),
    FIELD(WORLD, world, entries_used, world.entries_used, PLAIN),
    FIELD(WORLD, world, def.seed, world.def.seed, PLAIN),
    {MIEN_PIECE_END, 0, 0, 0, 0}
};
/* clang-format on */

mien_id mien_saved_id(const mien_view *view, uint32_t tag, uint32_t index)
{
    return tag && index != MIEN_NONE ? mien_label_at(view, (mien_tag)tag, index)->id : 0;
}

uint32_t mien_marked_tag(uint32_t kind)
{
    static const uint8_t tags[] = {0,          MIEN_ACTIONS, MIEN_ACTIONS, MIEN_ROUTINES,
                                   MIEN_RULES, MIEN_CHOICES};
    return kind < sizeof tags ? tags[kind] : 0;
}

void mien_pack_piece(const mien_view *view, mien_piece piece, const void *kept,
                     mien_saved_record *saved)
{
    for (const saved_field *field = saved_fields; field->piece <= piece; field++) {
        if (field->piece != piece) {
            continue;
        }
        uint8_t *to = (uint8_t *)saved + field->saved_at;
        memcpy(to, (const uint8_t *)kept + field->kept_at, field->size);
        if (field->meaning < PLAIN) {
            uint32_t index;
            memcpy(&index, to, sizeof index);
            mien_id id = mien_saved_id(view, field->meaning, index);
            memcpy(to, &id, sizeof id);
        }
    }
}

/* A field is in the low bytes of `bits`, and so is the result. */
static uint64_t in_range(const mien_restorer *in, uint32_t meaning, uint64_t bits)
{
    float value = mien_float_from_bits((uint32_t)bits);
    if (meaning < PLAIN) {
        return mien_find(in->world->view, (mien_tag)meaning, bits);
    }
    if (meaning == KEY) {
        return mien_restored_key(in, bits);
    }
    if (meaning <= FUTURE) {
        mien_time latest = meaning == PAST ? in->world->now : MIEN_NEVER;
        return (uint64_t)mien_restored_time(in, (mien_time)bits, latest);
    }
    if (meaning == CONFIDENCE) {
        return (uint16_t)bits < MIEN_NARROW_SCALE ? bits : (uint64_t)MIEN_NARROW_SCALE;
    }
    if (meaning == FINITE) {
        return mien_is_finite(value) ? bits : 0;
    }
    const float *range = ranges[meaning - FRACTION];
    return mien_float_bits(mien_clamp_float(value, range[0], range[1]));
}

int mien_unpack_piece(const mien_restorer *in, mien_piece piece, void *kept)
{
    int is_known = 1;
    for (const saved_field *field = saved_fields; field->piece <= piece; field++) {
        if (field->piece != piece) {
            continue;
        }
        const void *from = (const uint8_t *)&in->reader.record + field->saved_at;
        uint64_t bits;
        if (field->meaning != PLAIN) {
            memcpy(&bits, from, sizeof bits);
            bits = in_range(in, field->meaning, bits);
            is_known &= field->meaning > PLAIN || bits != MIEN_NONE;
            from = &bits;
        }
        memcpy((uint8_t *)kept + field->kept_at, from, field->size);
    }
    return is_known;
}
