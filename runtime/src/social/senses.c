/* Tests sight, and searches the grids for the nearest entities and for witnesses. */
#include "senses.h"

#include "format/maths.h"
#include "world/grid.h"
#include "world/keys.h"

/* In a dense crowd, a search gives up after looking at this many for each that it wants. Those that
 * it has are then near enough, if not the very nearest, and the cost of a crowd does not grow as
 * the square of its size. */
enum { LOOKS_PER_CANDIDATE = 8 };

/* ---- Sight ---------------------------------------------------------------------------------- */

/* This uses doubles, in which the square of even the smallest float is not denormal. */
static double square_distance(const float *a, const float *b)
{
    double x = (double)a[0] - b[0];
    double y = (double)a[1] - b[1];
    double z = (double)a[2] - b[2];
    return x * x + y * y + z * z;
}

static double square_of(double x)
{
    return x * x;
}

float mien_distance(const mien_world *world, uint32_t a, uint32_t b)
{
    const mien_placement *from = &world->placements[a];
    const mien_placement *to = &world->placements[b];
    if (!from->is_placed || !to->is_placed) {
        return 0;
    }
    return (float)mien_sqrt(square_distance(from->body.position, to->body.position));
}

/* Anything within def.nearness counts, even behind. So does everything, to a body with no
 * facing. */
static int is_in_view_cone(const mien_world *world, const mien_body *body, const float *point)
{
    if (world->cone <= -1 || (body->facing[0] == 0 && body->facing[1] == 0)) {
        return 1;
    }
    double x = (double)point[0] - body->position[0];
    double y = (double)point[1] - body->position[1];
    double ahead = x * body->facing[0] + y * body->facing[1];
    /* Squaring both sides, with their signs kept, saves a square root. */
    return ahead * mien_abs(ahead) >= world->cone * mien_abs(world->cone) * (x * x + y * y) ||
           square_distance(body->position, point) <= square_of(world->def.nearness);
}

static int has_clear_line(const mien_world *world, const float *from, const float *to)
{
    return !world->sight_test || world->sight_test(world->sight_user, from, to);
}

int mien_sees_point(const mien_world *world, uint32_t slot, const float *point)
{
    const mien_body *body = &world->placements[slot].body;
    return world->placements[slot].is_placed &&
           square_distance(body->position, point) <= square_of(world->def.sight) &&
           is_in_view_cone(world, body, point) && has_clear_line(world, body->position, point);
}

/* ---- Searches ------------------------------------------------------------------------------- */

int mien_ref_is(const mien_world *world, mien_entity_ref ref, mien_id word)
{
    return ref.key == word ||
           mien_character_is(world->view, world->slots[mien_known_slot(world, ref)].character,
                             word);
}

int mien_fits_search(const mien_world *world, uint32_t slot, const mien_search *search)
{
    const mien_slot *record = &world->slots[slot];
    if (record->sort != search->sort || !mien_is_awake(world, slot)) {
        return 0;
    }
    if (record->sort == MIEN_SORT_THING && search->action != MIEN_NONE &&
        !mien_offers(world->view, record->character, search->action)) {
        return 0;
    }
    return !search->word || mien_ref_is(world, mien_ref_at(world, slot), search->word);
}

/* The nearest that a search has found so far, in order. */
typedef struct shortlist {
    const mien_world *world;
    const mien_search *search;
    uint32_t seeker;
    uint32_t budget; /* how many more it may look at */
    uint32_t count;
    uint32_t *slots;
    double squares[MIEN_MAX_PER_ENTITY]; /* of their distances */
} shortlist;

/* Ties are broken by key, so that the order does not depend on slots. */
static int is_nearer(const shortlist *list, double squared, uint32_t slot, uint32_t place)
{
    const mien_slot *records = list->world->slots;
    return squared != list->squares[place] ? squared < list->squares[place]
                                           : records[slot].key < records[list->slots[place]].key;
}

static int is_shortlist_full(const shortlist *list)
{
    return list->count > 0 && list->count == list->world->def.candidates;
}

static void consider_slot(shortlist *list, uint32_t slot)
{
    MIEN_ASSERT(mien_is_awake(list->world, slot) && list->budget > 0);
    const mien_world *world = list->world;
    const mien_body *seeker = &world->placements[list->seeker].body;
    const float *point = world->placements[slot].body.position;
    int both_placed =
        world->placements[slot].is_placed && world->placements[list->seeker].is_placed;
    double squared = both_placed ? square_distance(seeker->position, point) : 0;
    if (slot == list->seeker || squared > square_of(list->search->radius)) {
        return;
    }
    if (is_shortlist_full(list) && !is_nearer(list, squared, slot, list->count - 1)) {
        list->budget--;
        return;
    }
    if (list->search->by_sight ? !is_in_view_cone(world, seeker, point)
                               : !mien_fits_search(world, slot, list->search)) {
        return;
    }
    list->budget--;
    if (list->search->by_sight && !has_clear_line(world, seeker->position, point)) {
        return;
    }
    list->count += !is_shortlist_full(list);
    uint32_t place = list->count - 1;
    for (; place > 0 && is_nearer(list, squared, slot, place - 1); place--) {
        list->slots[place] = list->slots[place - 1];
        list->squares[place] = list->squares[place - 1];
    }
    list->slots[place] = slot;
    list->squares[place] = squared;
}

/* Goes once round a bucket from any of its slots. `first` is MIEN_NONE for an empty bucket. */
static void search_bucket(shortlist *list, uint32_t first)
{
    for (uint32_t slot = first; slot != MIEN_NONE && list->budget > 0;
         slot = mien_bucket_next(list->world, first, slot)) {
        consider_slot(list, slot);
    }
}

/* The least distance, in cells, from a point to the cell that is `offset` from its own. `within` is
 * how far across its own cell the point is. */
static double gap_to_cell(double within, int32_t offset)
{
    if (offset == 1 || offset == -1) {
        return offset == 1 ? 1 - within : within;
    }
    return offset == 0 ? 0 : mien_abs(offset) - 1;
}

/* Whether anything at this squared distance, in cells, could still join the list. It errs toward
 * yes. */
static int is_within_reach(const shortlist *list, const mien_grid *grid, double gap)
{
    const double slack = 1.001;
    double reach =
        is_shortlist_full(list) ? list->squares[list->count - 1] : square_of(list->search->radius);
    return list->budget > 0 && gap <= reach * square_of(grid->cells_per_unit) * slack;
}

/* Goes outward in square rings of cells, until no ring could hold anything nearer. */
static void search_outward(shortlist *list, const mien_grid *grid)
{
    const mien_placement *placement = &list->world->placements[list->seeker];
    int64_t cell[2];
    double within[2];
    for (int axis = 0; axis < 2; axis++) {
        cell[axis] = mien_grid_cell(grid, placement->body.position[axis]);
        within[axis] = placement->body.position[axis] * grid->cells_per_unit - (double)cell[axis];
    }
    uint32_t home = mien_bucket_at(grid, cell[0], cell[1]);
    /* Starting from the seeker gives each member of a dense crowd different neighbours. */
    int is_member =
        placement->bucket == home && list->world->slots[list->seeker].sort == list->search->sort;
    search_bucket(list, is_member ? list->seeker : mien_bucket_first(grid, home));
    /* The grid wraps, so +half is the same cell as -half. */
    int32_t half = (int32_t)grid->side / 2;
    for (int32_t ring = 1; ring <= half && is_within_reach(list, grid, square_of(ring - 1));
         ring++) {
        for (int32_t y = -ring; y <= ring && y < half; y++) {
            int32_t stride = y == -ring || y == ring ? 1 : 2 * ring;
            for (int32_t x = -ring; x <= ring && x < half; x += stride) {
                uint32_t first =
                    mien_bucket_first(grid, mien_bucket_at(grid, cell[0] + x, cell[1] + y));
                if (first != MIEN_NONE &&
                    is_within_reach(list, grid,
                                    square_of(gap_to_cell(within[0], x)) +
                                        square_of(gap_to_cell(within[1], y)))) {
                    search_bucket(list, first);
                }
            }
        }
    }
}

uint32_t mien_find_nearest(const mien_world *world, uint32_t slot, const mien_search *search,
                           uint32_t *found)
{
    const mien_grid *grid = mien_grid_for(world, search->sort);
    shortlist list;
    list.world = world;
    list.search = search;
    list.seeker = slot;
    list.budget = LOOKS_PER_CANDIDATE * world->def.candidates;
    list.count = 0;
    list.slots = found;
    if (world->placements[slot].is_placed) {
        search_outward(&list, grid);
    }
    if (!search->by_sight) {
        search_bucket(&list, mien_bucket_first(grid, mien_unplaced_bucket(grid)));
    }
    return list.count;
}

uint32_t mien_find_witnesses(const mien_world *world, const mien_queued_event *event,
                             mien_entity *found)
{
    uint32_t visible = mien_event_at(world->view, event->record.event)->flags & MIEN_EVENT_VISIBLE;
    float radius =
        visible && world->def.sight > event->loudness ? world->def.sight : event->loudness;
    const mien_grid *grid = &world->grids[MIEN_CHARACTER_GRID];
    /* Visit each cell that the circle touches just once, even if it is wider than the grid. */
    int64_t first[2];
    uint32_t size[2];
    for (int axis = 0; axis < 2; axis++) {
        first[axis] = mien_grid_cell(grid, (double)event->position[axis] - radius);
        int64_t width =
            mien_grid_cell(grid, (double)event->position[axis] + radius) - first[axis] + 1;
        size[axis] = width < grid->side ? (uint32_t)width : grid->side;
    }
    uint32_t count = 0;
    for (uint32_t cell = 0; radius > 0 && cell < size[0] * size[1]; cell++) {
        uint32_t bucket =
            mien_bucket_at(grid, first[0] + cell % size[0], first[1] + cell / size[0]);
        uint32_t head = mien_bucket_first(grid, bucket);
        for (uint32_t slot = head; slot != MIEN_NONE; slot = mien_bucket_next(world, head, slot)) {
            const mien_placement *placement = &world->placements[slot];
            double squared = square_distance(placement->body.position, event->position);
            if ((event->loudness > 0 && squared <= square_of(event->loudness)) ||
                (visible && mien_sees_point(world, slot, event->position))) {
                MIEN_ASSERT(count < world->awake_count);
                found[count++] = world->handles[slot];
            }
        }
    }
    return count;
}
