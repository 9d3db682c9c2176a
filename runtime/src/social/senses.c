/* Tests sight, and finds the witnesses of events. */
#include "senses.h"

#include "format/maths.h"
#include "scan.h"
#include "world/keys.h"
#include "world/recording.h"

static double square_of(double x)
{
    return x * x;
}

float mien_distance(const mien_world *world, uint32_t a, uint32_t b)
{
    return (float)mien_sqrt(mien_square_distance(world, a, b));
}

int mien_is_in_view_cone(const mien_world *world, uint32_t slot, const float *point)
{
    const mien_body *body = &world->placements[slot].body;
    if (world->cone <= -1 || (body->facing[0] == 0 && body->facing[1] == 0)) {
        return 1;
    }
    double x = (double)point[0] - body->position[0];
    double y = (double)point[mien_second_axis(world)] - body->position[mien_second_axis(world)];
    double ahead = x * body->facing[0] + y * body->facing[1];
    /* Squaring both sides, with their signs kept, saves a square root. */
    return ahead * mien_abs(ahead) >= world->cone * mien_abs(world->cone) * (x * x + y * y) ||
           mien_square_between(body->position, point) <= square_of(world->def.nearness);
}

static int has_clear_line(const mien_world *world, const float *from, const float *to,
                          mien_tape *tape)
{
    if (!world->sight_test) {
        return 1;
    }
    int is_clear = world->sight_test(world->sight_user, from, to) != 0;
    if (mien_may_record(world)) {
        mien_write_answer(world, tape, MIEN_RECORDED_SIGHT, mien_hash_points(from, to), 0,
                          (uint32_t)is_clear);
    }
    return is_clear;
}

int mien_has_clear_line(const mien_world *world, uint32_t a, uint32_t b, mien_tape *tape)
{
    const mien_placement *from = &world->placements[a];
    const mien_placement *to = &world->placements[b];
    return !from->is_placed || !to->is_placed ||
           has_clear_line(world, from->body.position, to->body.position, tape);
}

int mien_sees_point(const mien_world *world, uint32_t slot, const float *point, mien_tape *tape)
{
    const mien_body *body = &world->placements[slot].body;
    return world->placements[slot].is_placed &&
           mien_square_between(body->position, point) <= square_of(world->def.sight) &&
           mien_is_in_view_cone(world, slot, point) &&
           has_clear_line(world, body->position, point, tape);
}

int mien_ref_is(const mien_world *world, mien_entity_ref ref, mien_id word)
{
    return ref.key == word ||
           mien_character_is(world->view, world->slots[mien_known_slot(world, ref)].character,
                             word);
}

uint32_t mien_find_witnesses(const mien_world *world, const mien_queued_event *event,
                             mien_entity *found)
{
    uint32_t visible = mien_world_event(world, event->record.event)->flags & MIEN_EVENT_VISIBLE;
    float radius =
        visible && world->def.sight > event->loudness ? world->def.sight : event->loudness;
    mien_scan scan;
    mien_open_scan(&scan, world, world->nobody, MIEN_SORT_CHARACTER, MIEN_AMONG_NEARBY, radius);
    scan.origin = radius > 0 ? event->position : NULL;
    uint32_t count = 0;
    for (uint32_t slot = mien_scan_next(&scan); slot != MIEN_NONE; slot = mien_scan_next(&scan)) {
        if ((event->loudness > 0 && scan.rank <= square_of(event->loudness)) ||
            mien_sees_point(world, slot, event->position, NULL)) {
            MIEN_ASSERT(count < world->awake_count);
            found[count++] = world->handles[slot];
        }
    }
    return count;
}
