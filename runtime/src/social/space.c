#include "space.h"

#include "format/maths.h"

/* In a dense crowd a search gives up after this many for each that it wants. They are then near
 * enough, if not the very nearest, and the cost of a crowd does not grow as its square. */
enum { LOOKS_PER_CANDIDATE = 8 };

/* ---- Grids ---------------------------------------------------------------------------------- */

static const mien_grid *grid_for(const mien_world *world, uint32_t sort)
{
    return &world->grids[sort == MIEN_SORT_THING];
}

static int64_t cell_of(const mien_grid *grid, double coordinate)
{
    double scaled = coordinate * grid->cells_per_unit;
    int64_t whole = (int64_t)scaled;
    return whole - ((double)whole > scaled);
}

static uint32_t bucket_of(const mien_grid *grid, int64_t column, int64_t row)
{
    uint32_t mask = grid->side - 1;
    return ((uint32_t)row & mask) * grid->side + ((uint32_t)column & mask);
}

static uint32_t bucket_for_slot(const mien_world *world, uint32_t slot)
{
    const mien_grid *grid = grid_for(world, world->slots[slot].sort);
    const mien_site *site = &world->sites[slot];
    if (!mien_is_awake(world, slot)) {
        return MIEN_NONE;
    }
    if (!site->is_placed) {
        return world->slots[slot].sort == MIEN_SORT_THING ? grid->side * grid->side : MIEN_NONE;
    }
    const float *position = site->body.position;
    return bucket_of(grid, cell_of(grid, position[0]), cell_of(grid, position[1]));
}

void mien_grid_insert(mien_world *world, uint32_t slot, uint32_t bucket)
{
    uint32_t *heads = grid_for(world, world->slots[slot].sort)->heads;
    mien_site *sites = world->sites;
    mien_site *site = &sites[slot];
    if (bucket == site->bucket) {
        return;
    }
    if (site->bucket != MIEN_NONE) {
        sites[site->previous].next = site->next;
        sites[site->next].previous = site->previous;
        if (heads[site->bucket] == slot + 1) {
            heads[site->bucket] = site->next == slot ? 0 : site->next + 1;
        }
    }
    site->bucket = bucket;
    if (bucket != MIEN_NONE && heads[bucket] == 0) {
        heads[bucket] = slot + 1;
        site->next = site->previous = slot;
    } else if (bucket != MIEN_NONE) {
        site->next = heads[bucket] - 1;
        site->previous = sites[site->next].previous;
        sites[site->previous].next = slot;
        sites[site->next].previous = slot;
    }
}

void mien_grid_update(mien_world *world, uint32_t slot)
{
    mien_grid_insert(world, slot, bucket_for_slot(world, slot));
}

void mien_pass_on(mien_world *world, uint32_t thing)
{
    uint32_t bucket = world->sites[thing].bucket;
    if (world->slots[thing].sort == MIEN_SORT_THING && bucket != MIEN_NONE) {
        uint32_t *head = &world->grids[1].heads[bucket];
        *head = world->sites[*head - 1].next + 1;
    }
}

/* ---- Sight ---------------------------------------------------------------------------------- */

/* In doubles, where the square of the least float is still far from denormal. */
static double square_distance(const float *a, const float *b)
{
    double x = (double)a[0] - b[0];
    double y = (double)a[1] - b[1];
    double z = (double)a[2] - b[2];
    return x * x + y * y + z * z;
}

static double square(double x)
{
    return x * x;
}

float mien_distance(const mien_world *world, uint32_t a, uint32_t b)
{
    const mien_site *from = &world->sites[a];
    const mien_site *to = &world->sites[b];
    if (!from->is_placed || !to->is_placed) {
        return 0;
    }
    return (float)mien_sqrt(square_distance(from->body.position, to->body.position));
}

static int faces(const mien_world *world, const mien_body *body, const float *point)
{
    if (world->cone <= -1 || (body->facing[0] == 0 && body->facing[1] == 0)) {
        return 1;
    }
    double x = (double)point[0] - body->position[0];
    double y = (double)point[1] - body->position[1];
    double ahead = x * body->facing[0] + y * body->facing[1];
    /* Squares that keep their sign compare as the numbers do, and need no root. */
    return ahead * mien_abs(ahead) >= world->cone * mien_abs(world->cone) * (x * x + y * y) ||
           square_distance(body->position, point) <= square(world->def.nearness);
}

static int has_clear_line(const mien_world *world, const float *from, const float *to)
{
    return !world->sight_test || world->sight_test(world->sight_user, from, to);
}

int mien_sees_point(const mien_world *world, uint32_t slot, const float *point)
{
    const mien_body *body = &world->sites[slot].body;
    return world->sites[slot].is_placed &&
           square_distance(body->position, point) <= square(world->def.sight) &&
           faces(world, body, point) && has_clear_line(world, body->position, point);
}

/* ---- Searches ------------------------------------------------------------------------------- */

int mien_ref_is(const mien_world *world, mien_entity_ref ref, mien_id word)
{
    return ref.key == word ||
           mien_character_is(world->view, world->slots[ref.slot].character, word);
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

typedef struct shortlist {
    const mien_world *world;
    const mien_search *search;
    uint32_t seeker;
    uint32_t looks_left;
    uint32_t count;
    uint32_t *slots;
    double squares[MIEN_MAX_PER_ENTITY];
} shortlist;

static int is_nearer(const shortlist *list, double squared, uint32_t slot, uint32_t place)
{
    const mien_slot *records = list->world->slots;
    return squared != list->squares[place] ? squared < list->squares[place]
                                           : records[slot].key < records[list->slots[place]].key;
}

static int is_full(const shortlist *list)
{
    return list->count > 0 && list->count == list->world->def.candidates;
}

static void look_at(shortlist *list, uint32_t slot)
{
    const mien_world *world = list->world;
    const mien_body *seeker = &world->sites[list->seeker].body;
    const float *point = world->sites[slot].body.position;
    int both_placed = world->sites[slot].is_placed && world->sites[list->seeker].is_placed;
    double squared = both_placed ? square_distance(seeker->position, point) : 0;
    if (slot == list->seeker || squared > square(list->search->radius)) {
        return;
    }
    if (is_full(list) && !is_nearer(list, squared, slot, list->count - 1)) {
        list->looks_left--;
        return;
    }
    if (list->search->by_sight ? !faces(world, seeker, point)
                               : !mien_fits_search(world, slot, list->search)) {
        return;
    }
    list->looks_left--;
    if (list->search->by_sight && !has_clear_line(world, seeker->position, point)) {
        return;
    }
    list->count += !is_full(list);
    uint32_t place = list->count - 1;
    for (; place > 0 && is_nearer(list, squared, slot, place - 1); place--) {
        list->slots[place] = list->slots[place - 1];
        list->squares[place] = list->squares[place - 1];
    }
    list->slots[place] = slot;
    list->squares[place] = squared;
}

/* `entry` is any slot of a ring plus one, or zero for an empty one. */
static void look_round(shortlist *list, uint32_t entry)
{
    uint32_t slot = entry - 1;
    while (entry && list->looks_left > 0) {
        look_at(list, slot);
        slot = list->world->sites[slot].next;
        entry = slot + 1 == entry ? 0 : entry;
    }
}

/* The least that lies between a point and the cell that is `offset` from its own, in cells. */
static double gap_to(double within, int32_t offset)
{
    if (offset == 1 || offset == -1) {
        return offset == 1 ? 1 - within : within;
    }
    return offset == 0 ? 0 : mien_abs(offset) - 1;
}

/* Whether anything so far off, in cells squared, could still join. It errs toward yes. */
static int is_in_reach(const shortlist *list, const mien_grid *grid, double gap)
{
    const double slack = 1.001;
    double reach = is_full(list) ? list->squares[list->count - 1] : square(list->search->radius);
    return list->looks_left > 0 && gap <= reach * square(grid->cells_per_unit) * slack;
}

/* Goes outward in square rings of cells, until none could hold anything nearer. */
static void look_about(shortlist *list, const mien_grid *grid)
{
    const mien_site *site = &list->world->sites[list->seeker];
    int64_t cell[2];
    double within[2];
    for (int axis = 0; axis < 2; axis++) {
        cell[axis] = cell_of(grid, site->body.position[axis]);
        within[axis] = site->body.position[axis] * grid->cells_per_unit - (double)cell[axis];
    }
    uint32_t home = bucket_of(grid, cell[0], cell[1]);
    /* Starting from itself gives each member of a crowd different neighbours. */
    int is_member =
        site->bucket == home && list->world->slots[list->seeker].sort == list->search->sort;
    look_round(list, is_member ? list->seeker + 1 : grid->heads[home]);
    /* The grid wraps, so +half is the same cell as -half. */
    int32_t half = (int32_t)grid->side / 2;
    for (int32_t ring = 1; ring <= half && is_in_reach(list, grid, square(ring - 1)); ring++) {
        for (int32_t y = -ring; y <= ring && y < half; y++) {
            int32_t stride = y == -ring || y == ring ? 1 : 2 * ring;
            for (int32_t x = -ring; x <= ring && x < half; x += stride) {
                uint32_t entry = grid->heads[bucket_of(grid, cell[0] + x, cell[1] + y)];
                if (entry &&
                    is_in_reach(list, grid,
                                square(gap_to(within[0], x)) + square(gap_to(within[1], y)))) {
                    look_round(list, entry);
                }
            }
        }
    }
}

uint32_t mien_find_nearest(const mien_world *world, uint32_t slot, const mien_search *search,
                           uint32_t *found)
{
    const mien_grid *grid = grid_for(world, search->sort);
    shortlist list;
    list.world = world;
    list.search = search;
    list.seeker = slot;
    list.looks_left = LOOKS_PER_CANDIDATE * world->def.candidates;
    list.count = 0;
    list.slots = found;
    if (world->sites[slot].is_placed) {
        look_about(&list, grid);
    }
    if (!search->by_sight) {
        look_round(&list, grid->heads[(size_t)grid->side * grid->side]);
    }
    return list.count;
}

uint32_t mien_find_witnesses(const mien_world *world, const mien_pending *event, mien_entity *found)
{
    uint32_t visible =
        mien_event_at(world->view, event->event_record.event)->flags & MIEN_EVENT_VISIBLE;
    float radius =
        visible && world->def.sight > event->loudness ? world->def.sight : event->loudness;
    const mien_grid *grid = &world->grids[0];
    /* The cells that the circle touches, each once even if it is wider than the grid. */
    int64_t first[2];
    uint32_t size[2];
    for (int axis = 0; axis < 2; axis++) {
        first[axis] = cell_of(grid, (double)event->position[axis] - radius);
        int64_t width = cell_of(grid, (double)event->position[axis] + radius) - first[axis] + 1;
        size[axis] = width < grid->side ? (uint32_t)width : grid->side;
    }
    uint32_t count = 0;
    for (uint32_t cell = 0; radius > 0 && cell < size[0] * size[1]; cell++) {
        uint32_t entry =
            grid->heads[bucket_of(grid, first[0] + cell % size[0], first[1] + cell / size[0])];
        for (uint32_t slot = entry - 1; entry; entry = slot + 1 == entry ? 0 : entry) {
            const mien_site *site = &world->sites[slot];
            double squared = square_distance(site->body.position, event->position);
            if ((event->loudness > 0 && squared <= square(event->loudness)) ||
                (visible && mien_sees_point(world, slot, event->position))) {
                found[count++] = world->handles[slot];
            }
            slot = site->next;
        }
    }
    return count;
}

mien_status mien_check_point(const float *point)
{
    for (int axis = 0; axis < 3; axis++) {
        if (!mien_is_finite(point[axis])) {
            return MIEN_NOT_FINITE;
        }
        if (mien_abs(point[axis]) > MIEN_MAX_DISTANCE) {
            return MIEN_BAD_ARGUMENT;
        }
    }
    return MIEN_OK;
}
