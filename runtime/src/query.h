/* The questions that expressions put to the world, one lane at a time. */
#ifndef MIEN_QUERY_H
#define MIEN_QUERY_H

#include "space.h"
#include "worker.h"

mien_party mien_subject_of(const mien_world *world, const mien_lane *lane, uint32_t subject);

/* Any opcode from MIEN_OP_NOW on. */
float mien_query(mien_worker *worker, const mien_lane *lane, const mien_instruction *step);

/* Appends the slots of those of one sort whom a character perceives, nearest first. */
void mien_list_perceived(mien_worker *worker, uint32_t slot, uint32_t sort, mien_list *list);

/* Numbers the items of a collection, and makes one of them the lane's `it`. */
void mien_list_items(mien_worker *worker, uint32_t slot, uint32_t collection, mien_list *list);
void mien_set_item(const mien_world *world, mien_lane *lane, uint32_t collection, uint32_t item);

#endif
