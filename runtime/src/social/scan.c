/* Walks a character's ties, the list that the game fed it, or the cells of a grid around it. */
#include "scan.h"

#include "format/maths.h"
#include "senses.h"
#include "ties.h"
#include "world/grid.h"
#include "world/keys.h"

enum { LOOKS_IN_A_DENSE_CELL = 64 };

mien_search mien_search_by_sight(uint32_t sort)
{
    mien_search search = {sort, MIEN_AMONG_PERCEIVED, 0, MIEN_NONE, MIEN_NONE, 0};
    return search;
}

static int fits_search(const mien_scan *scan, uint32_t slot)
{
    const mien_world *world = scan->world;
    const mien_search *search = &scan->search;
    const mien_slot *record = &world->slots[slot];
    return slot != scan->seeker && record->sort == search->sort && mien_is_awake(world, slot) &&
           (record->sort != MIEN_SORT_THING || search->action == MIEN_NONE ||
            mien_offers(world->view, record->character, search->action)) &&
           (!search->word || mien_ref_is(world, mien_ref_at(world, slot), search->word)) &&
           (search->role == MIEN_NONE || search->among == MIEN_AMONG_TIES ||
            mien_has_role(world, scan->seeker, record->key, search->role));
}

static int is_fed(const mien_world *world, uint32_t among)
{
    return among == MIEN_AMONG_PERCEIVED && world->def.senses == MIEN_SENSES_FED;
}

/* ---- Lists ---------------------------------------------------------------------------------- */

static uint32_t next_tied(mien_scan *scan)
{
    const mien_world *world = scan->world;
    uint32_t role = scan->search.role;
    while (scan->next != MIEN_NONE) {
        const mien_tie *tie = &world->ties[scan->next];
        scan->next = mien_next_tie(world, scan->next);
        if (!mien_is_void(tie) && (role == MIEN_NONE || tie->roles >> role & 1)) {
            uint32_t slot = mien_ref_by_key(world, tie->to).slot;
            scan->rank = mien_square_distance(world, scan->seeker, slot);
            return slot;
        }
    }
    return MIEN_NONE;
}

static uint32_t next_fed(mien_scan *scan)
{
    const mien_world *world = scan->world;
    if (scan->next >= world->def.candidates) {
        return MIEN_NONE;
    }
    scan->rank = scan->next;
    mien_entity entity = mien_fed_to(world, scan->seeker)[scan->next++];
    return entity ? mien_slot_of(world, entity) : MIEN_NONE;
}

/* ---- The grid ------------------------------------------------------------------------------- */

/* The least distance, in cells, from a point to the cell that is `offset` from its own. */
static double gap_to_cell(double within, int32_t offset)
{
    if (offset == 1 || offset == -1) {
        return offset == 1 ? 1 - within : within;
    }
    return offset == 0 ? 0 : mien_abs(offset) - 1;
}

/* Whether anything so many cells away could be wanted. It errs toward yes. */
static int is_within_reach(const mien_scan *scan, const mien_grid *grid, double x, double y)
{
    const double slack = 1.001;
    return x * x + y * y <= scan->reach * grid->cells_per_unit * grid->cells_per_unit * slack;
}

MIEN_OUT_OF_LINE static void enter_bucket(mien_scan *scan, uint32_t first)
{
    scan->first = scan->next = first;
    scan->looks_left = scan->looks;
}

static void enter_home_cell(mien_scan *scan, const mien_grid *grid)
{
    const mien_placement *placement = &scan->world->placements[scan->seeker];
    for (int axis = 0; axis < 2; axis++) {
        float coordinate = placement->body.position[axis];
        scan->cell[axis] = mien_grid_cell(grid, coordinate);
        scan->within[axis] = coordinate * grid->cells_per_unit - (double)scan->cell[axis];
        scan->offset[axis] = 0;
    }
    scan->ring = 0;
    uint32_t home = mien_bucket_at(grid, scan->cell[0], scan->cell[1]);
    /* Starting from the seeker gives each member of a dense crowd different neighbours. */
    int is_member =
        placement->bucket == home && scan->world->slots[scan->seeker].sort == scan->search.sort;
    enter_bucket(scan, is_member ? scan->seeker : mien_bucket_first(grid, home));
}

/* Goes outward in square rings of cells. False once no ring could hold anything that is wanted. */
static int enter_next_cell(mien_scan *scan, const mien_grid *grid)
{
    int32_t *x = &scan->offset[0];
    int32_t *y = &scan->offset[1];
    int32_t ring = scan->ring;
    /* The grid wraps, so +half is the same cell as -half. */
    int32_t half = (int32_t)grid->side / 2;
    *x += *y == -ring || *y == ring ? 1 : 2 * ring;
    if (*x > ring) {
        *x = -ring;
        ++*y;
    }
    if (*y > ring) {
        if (ring == half || !is_within_reach(scan, grid, ring, 0)) {
            return 0;
        }
        *x = *y = -++scan->ring;
    }
    uint32_t first =
        mien_bucket_first(grid, mien_bucket_at(grid, scan->cell[0] + *x, scan->cell[1] + *y));
    if (first != MIEN_NONE && *x < half && *y < half &&
        is_within_reach(scan, grid, gap_to_cell(scan->within[0], *x),
                        gap_to_cell(scan->within[1], *y))) {
        enter_bucket(scan, first);
    }
    return 1;
}

static uint32_t next_on_grid(mien_scan *scan)
{
    const mien_world *world = scan->world;
    const mien_grid *grid = mien_grid_for(world, scan->search.sort);
    for (;;) {
        while (scan->next != MIEN_NONE && scan->looks_left > 0) {
            uint32_t slot = scan->next;
            scan->next = mien_bucket_next(world, scan->first, slot);
            scan->looks_left--;
            scan->rank = mien_square_distance(world, scan->seeker, slot);
            if (scan->rank <= scan->reach &&
                (scan->search.among == MIEN_AMONG_NEARBY ||
                 mien_is_in_view_cone(world, scan->seeker,
                                      world->placements[slot].body.position))) {
                return slot;
            }
        }
        if (scan->ring < 0 && world->placements[scan->seeker].is_placed) {
            enter_home_cell(scan, grid);
        } else if (scan->ring < 0 || !enter_next_cell(scan, grid)) {
            return MIEN_NONE;
        }
    }
}

/* ---- Scans ---------------------------------------------------------------------------------- */

void mien_start_scan(mien_scan *scan, const mien_world *world, uint32_t seeker,
                     const mien_search *search)
{
    scan->world = world;
    scan->search = *search;
    scan->seeker = seeker;
    scan->reach = DBL_MAX;
    scan->looks = UINT32_MAX;
    scan->ring = -1;
    enter_bucket(scan, search->among == MIEN_AMONG_TIES ? mien_first_tie_of(world, seeker) : 0);
    if (search->among == MIEN_AMONG_TIES || is_fed(world, search->among)) {
        return;
    }
    /* A thing with no position is near to everyone, but cannot be seen. */
    const mien_grid *grid = mien_grid_for(world, search->sort);
    int is_by_sight = search->among == MIEN_AMONG_PERCEIVED;
    double range = is_by_sight ? world->def.sight : search->range;
    scan->reach = range * range;
    enter_bucket(scan,
                 is_by_sight ? MIEN_NONE : mien_bucket_first(grid, mien_unplaced_bucket(grid)));
}

uint32_t mien_scan_next(mien_scan *scan)
{
    uint32_t among = scan->search.among;
    if (among == MIEN_AMONG_PERCEIVED && !mien_is_awake(scan->world, scan->seeker)) {
        return MIEN_NONE;
    }
    for (;;) {
        uint32_t slot = among == MIEN_AMONG_TIES     ? next_tied(scan)
                        : is_fed(scan->world, among) ? next_fed(scan)
                                                     : next_on_grid(scan);
        if (slot == MIEN_NONE || (scan->rank <= scan->reach && fits_search(scan, slot))) {
            return slot;
        }
    }
}

void mien_narrow_scan(mien_scan *scan, double reach)
{
    scan->reach = reach;
    scan->looks = LOOKS_IN_A_DENSE_CELL;
    scan->looks_left = scan->looks_left < scan->looks ? scan->looks_left : scan->looks;
}

int mien_is_unhidden(const mien_world *world, uint32_t seeker, uint32_t among, uint32_t slot)
{
    return among != MIEN_AMONG_PERCEIVED || is_fed(world, among) ||
           mien_has_clear_line(world, seeker, slot);
}
