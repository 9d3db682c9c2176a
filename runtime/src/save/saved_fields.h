/* Converts each struct of a world to the record that it is saved in, and back again. A field that
 * is added to one of those structs needs a row in its table, or a line in each direction.
 *
 * Packing turns indices into ids. Unpacking turns them back, and brings every value into range. */
#ifndef MIEN_SAVED_FIELDS_H
#define MIEN_SAVED_FIELDS_H

#include "restore.h"

/* The section of the blob that a kind of mark names a record of, or zero. */
uint32_t mien_marked_tag(uint32_t kind);

/* Most marks are one whole number, which is a time if it has eight bytes. */
typedef struct mien_marked_number {
    void *at; /* null if the entity keeps no such number */
    size_t size;
} mien_marked_number;

mien_marked_number mien_find_marked(const mien_world *world, uint32_t slot, uint32_t kind,
                                    uint32_t index);

/* A saved time, by this world's clock. One that must be in the past is no later than now. */
mien_time mien_restored_past(const mien_restorer *in, mien_time time);
mien_time mien_restored_future(const mien_restorer *in, mien_time time);

/* An authored character's key is its id, so it follows the character through a rename. */
mien_key mien_restored_key(const mien_restorer *in, mien_key key);
mien_entity_ref mien_restored_ref(const mien_restorer *in, mien_key key);

void mien_pack_world(const mien_world *world, int is_whole, mien_saved_world *saved);
void mien_unpack_world(const mien_restorer *in);

void mien_pack_entity(const mien_world *world, uint32_t slot, mien_saved_entity *saved);
/* Its key, definition and pace decide which slot it gets, so the caller has dealt with those. */
void mien_unpack_entity(const mien_restorer *in, const mien_saved_entity *saved, uint32_t slot);

void mien_pack_pools(const mien_world *world, mien_saved_pools *saved);
void mien_unpack_pools(const mien_restorer *in, const mien_saved_pools *saved);

/* What only bears on eviction from this world is left out of the save of one entity. */
void mien_pack_tie(const mien_tie *tie, int is_whole, mien_saved_tie *saved);

void mien_pack_mind(const mien_world *world, const mien_mind *mind, mien_saved_mind *saved);
/* False if it has no action that can go on. The timer is left for the caller to set. */
int mien_unpack_mind(const mien_restorer *in, const mien_saved_mind *saved, mien_mind *mind);

/* Adds to the world's writes those of interrupting an action. It changes nothing else. */
void mien_read_interruption(mien_world *world, uint32_t action, uint32_t leader,
                            mien_entity_ref target);

void mien_pack_write(const mien_world *world, const mien_write *write, mien_saved_write *saved);
/* Makes up an effect for the write to point to. False if the blob lacks what it is about. */
int mien_unpack_write(const mien_restorer *in, const mien_saved_write *saved, mien_effect *effect,
                      mien_write *write);

/* A sweep is saved with the mind, even an idle one. */
void mien_pack_sweep(const mien_view *view, const mien_sweep *sweep, mien_saved_mind *saved);
void mien_unpack_sweep(const mien_restorer *in, const mien_saved_mind *saved, mien_sweep *sweep);

/* Puts an event in the order of mien_saved_event. */
void mien_pack_event(const mien_queued_event *event, mien_queued_event *saved);

/* These four unpack the record that the reader is on, where it lies. */
void mien_unpack_tie(mien_restorer *in);

/* False if the blob has no such status that can be applied there. */
int mien_unpack_stack(mien_restorer *in);

/* An event or a memory. False if the blob does not have its kind, or its position is out of range.
 */
int mien_unpack_event(mien_restorer *in);

/* False if its kind is unknown, since a game may well index a table by the kind. */
int mien_unpack_notice(mien_restorer *in);

#endif
