/* Converts each struct of a world to the record that it is saved in, and back again. A field that
 * is added to one of those structs needs a line in each direction.
 *
 * Packing turns indices into ids. Unpacking turns them back, and brings every value into range. */
#ifndef MIEN_SAVED_FIELDS_H
#define MIEN_SAVED_FIELDS_H

#include "restore.h"

/* The id of a record. Gives zero for an index of MIEN_NONE, or a tag of zero. */
mien_id mien_saved_id(const mien_view *view, uint32_t tag, uint32_t index);

/* The section of the blob that a kind of mark names a record of, or zero. */
uint32_t mien_marked_tag(uint32_t kind);

/* A saved time, by this world's clock. One that must be in the past is no later than now. */
mien_time mien_restored_past(const mien_restorer *in, mien_time time);
mien_time mien_restored_future(const mien_restorer *in, mien_time time);

/* An authored character's key is its id, so it follows the character through a rename. */
mien_key mien_restored_key(const mien_restorer *in, mien_key key);
mien_entity_ref mien_restored_ref(const mien_restorer *in, mien_key key);

void mien_pack_world(const mien_world *world, int is_whole, mien_saved_world *saved);
void mien_unpack_world(const mien_saved_world *saved, mien_world *world);

void mien_pack_entity(const mien_world *world, uint32_t slot, mien_saved_entity *saved);
/* Its key, definition and pace decide which slot it gets, so the caller has dealt with those. */
void mien_unpack_entity(const mien_restorer *in, const mien_saved_entity *saved, uint32_t slot);

void mien_pack_pools(const mien_world *world, mien_saved_pools *saved);
void mien_unpack_pools(const mien_restorer *in, const mien_saved_pools *saved);

/* What only bears on eviction from this world is left out of the save of one entity. */
void mien_pack_tie(const mien_tie *tie, int is_whole, mien_saved_tie *saved);
mien_tie mien_unpack_tie(const mien_restorer *in, const mien_saved_tie *saved);

mien_saved_stack mien_pack_stack(const mien_view *view, const mien_stack *stack);
/* False if the blob has no such status that can be applied there. */
int mien_unpack_stack(const mien_restorer *in, const mien_saved_stack *saved, mien_stack *stack);

void mien_pack_event_record(const mien_view *view, const mien_event_record *record,
                            mien_saved_event_record *saved);
/* False if the blob does not have its kind of event. */
int mien_unpack_event_record(const mien_restorer *in, const mien_saved_event_record *saved,
                             mien_event_record *record);

void mien_pack_mind(const mien_world *world, const mien_mind *mind, mien_saved_mind *saved);
/* False if it has no action that can go on. The timer is left for the caller to set. */
int mien_unpack_mind(const mien_restorer *in, const mien_saved_mind *saved, mien_mind *mind);

/* A hash of an action's target, reach, duration, requirements and effects. It is never zero. */
uint64_t mien_fingerprint(const mien_view *view, uint32_t index);

/* The id of the trait, event, role, status or word that an effect is about, or zero. */
mien_id mien_object_id(const mien_view *view, const mien_effect *effect);

/* Adds to the world's writes those of interrupting an action. It changes nothing else. */
void mien_read_interruption(mien_world *world, uint32_t action, uint32_t leader,
                            mien_entity_ref target);

void mien_pack_write(const mien_world *world, const mien_write *write, mien_saved_write *saved);
/* Makes up an effect for the write to point to. False if the blob lacks what it is about. */
int mien_unpack_write(const mien_restorer *in, const mien_saved_write *saved, mien_effect *effect,
                      mien_write *write);

/* A sweep is saved with the mind, even an idle one. */
void mien_pack_sweep(const mien_view *view, const mien_sweep *sweep, mien_saved_mind *saved);
void mien_unpack_sweep(const mien_view *view, const mien_saved_mind *saved, mien_sweep *sweep);

void mien_pack_event(const mien_view *view, const mien_queued_event *event,
                     mien_saved_event *saved);
/* False if the blob does not have its kind, or its position is out of range. */
int mien_unpack_event(const mien_restorer *in, const mien_saved_event *saved,
                      mien_queued_event *event);

/* A notice is saved as it is. */
mien_notice mien_unpack_notice(const mien_restorer *in, const mien_notice *saved);

#endif
