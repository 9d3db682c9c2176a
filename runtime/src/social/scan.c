/* Walks a character's ties, the list that the game fed it, or the cells of a grid around it. */
#include "scan.h"

#include "format/maths.h"
#include "senses.h"
#include "ties.h"
#include "world/grid.h"
#include "world/keys.h"
#include "world/recording.h"

static int is_by_sight(const mien_world *world, uint32_t among)
{
    return among == MIEN_AMONG_PERCEIVED && world->def.senses == MIEN_SENSES_BUILT_IN;
}

/* ---- The grid ------------------------------------------------------------------------------- */

/* The least distance, in cells, from a point to the cell that is `offset` from its own. The grid
 * wraps, so -half is also +half. */
static double gap_to_cell(double within, int32_t offset, int32_t half)
{
    if (offset == 0 || offset == -half) {
        return offset == 0 ? 0 : half - 1;
    }
    return offset > 0 ? offset - within : within - offset - 1;
}

static void find_home_cell(mien_scan *scan)
{
    scan->edge = 1;
    for (int axis = 0; axis < 2; axis++) {
        float at = scan->origin[axis == 0 ? 0 : mien_second_axis(scan->world)];
        scan->cell[axis] = mien_grid_cell(scan->grid, at);
        double within = at * scan->grid->cells_per_unit - (double)scan->cell[axis];
        double edge = 0.5 - mien_abs(within - 0.5);
        scan->within[axis] = within;
        scan->edge = edge < scan->edge ? edge : scan->edge;
    }
}

/* Goes outward in square rings of cells. False once no ring could hold anything that is wanted. */
static int enter_next_cell(mien_scan *scan)
{
    const double slack = 1.001;
    const mien_grid *grid = scan->grid;
    double reach = scan->reach * grid->cells_per_unit * grid->cells_per_unit * slack;
    int32_t ring = scan->ring;
    int32_t half = (int32_t)grid->side / 2;
    if (scan->x < -ring) {
        find_home_cell(scan);
    }
    scan->x += scan->y == -ring || scan->y == ring ? 1 : 2 * ring;
    if (scan->x > ring) {
        scan->x = -ring;
        scan->y++;
    }
    if (scan->y > ring) {
        if (ring == half || (ring + scan->edge) * (ring + scan->edge) > reach) {
            return 0;
        }
        scan->x = scan->y = -++scan->ring;
    }
    uint32_t bucket = mien_bucket_at(grid, scan->cell[0] + scan->x, scan->cell[1] + scan->y);
    uint32_t first = mien_bucket_first(grid, bucket);
    if (first == MIEN_NONE || scan->x == half || scan->y == half) {
        return 1;
    }
    double across = gap_to_cell(scan->within[0], scan->x, half);
    double up = gap_to_cell(scan->within[1], scan->y, half);
    if (across * across + up * up <= reach) {
        /* Starting from the seeker gives each member of a dense crowd different neighbours. */
        int is_member = scan->world->placements[scan->seeker].bucket == bucket &&
                        scan->world->slots[scan->seeker].sort == scan->sort;
        scan->first = scan->next = is_member ? scan->seeker : first;
        scan->looks_left = scan->looks;
    }
    return 1;
}

static uint32_t next_on_grid(mien_scan *scan)
{
    while (scan->next == MIEN_NONE || scan->looks_left == 0) {
        if (!scan->origin || !enter_next_cell(scan)) {
            return MIEN_NONE;
        }
    }
    uint32_t slot = scan->next;
    scan->next = mien_bucket_next(scan->world, scan->first, slot);
    scan->looks_left--;
    return slot;
}

/* ---- Scans ---------------------------------------------------------------------------------- */

/* Gives `nobody` for one who is not there. */
static uint32_t next_on_list(mien_scan *scan)
{
    const mien_world *world = scan->world;
    uint32_t at = scan->next;
    if (at == MIEN_NONE) {
        return MIEN_NONE;
    }
    if (scan->among == MIEN_AMONG_TIES) {
        scan->next = mien_next_tie(world, at);
        int has_role = scan->role == MIEN_NONE || world->ties[at].roles >> scan->role & 1;
        return has_role ? mien_slot_by_key(world, world->ties[at].to) : world->nobody;
    }
    mien_entity entity = 0;
    if (scan->among == MIEN_AMONG_SUPPLIED) {
        mien_entity who = world->handles[scan->seeker];
        entity = world->candidate_source(world->candidate_user, scan->behaviour, who, at);
        mien_record_answer(world, scan->tape, MIEN_RECORDED_CANDIDATE, scan->behaviour,
                           mien_pair_of(who, at), entity);
    } else if (at < world->def.candidates) {
        entity = mien_fed_to(world, scan->seeker)[at];
    }
    scan->rank = scan->next++;
    return entity ? mien_slot_of(world, entity) : MIEN_NONE;
}

void mien_open_scan(mien_scan *scan, const mien_world *world, uint32_t seeker, uint32_t sort,
                    uint32_t among, float range)
{
    const mien_placement *placement = &world->placements[seeker];
    if (among == MIEN_AMONG_SUPPLIED && !world->candidate_source) {
        among = MIEN_AMONG_NEARBY;
    }
    memset(scan, 0, sizeof *scan);
    scan->world = world;
    scan->seeker = seeker;
    scan->sort = sort;
    scan->among = among;
    scan->role = scan->looks = scan->looks_left = scan->next = MIEN_NONE;
    scan->origin = placement->is_placed ? placement->body.position : NULL;
    scan->reach = DBL_MAX;
    scan->x = -1;
    if (among == MIEN_AMONG_TIES) {
        scan->next = mien_first_tie_of(world, seeker);
        return;
    }
    if (among == MIEN_AMONG_PERCEIVED && !mien_is_awake(world, seeker)) {
        return;
    }
    if (among == MIEN_AMONG_SUPPLIED ||
        (among == MIEN_AMONG_PERCEIVED && world->def.senses == MIEN_SENSES_FED)) {
        scan->next = 0;
        return;
    }
    double radius = among == MIEN_AMONG_NEARBY ? range : world->def.sight;
    scan->grid = mien_grid_for(world, sort);
    scan->reach = radius * radius;
    /* A thing with no position is near to everyone, but cannot be seen. */
    if (among == MIEN_AMONG_NEARBY) {
        scan->first = scan->next = mien_bucket_first(scan->grid, mien_unplaced_bucket(scan->grid));
    }
}

static int is_wanted(mien_scan *scan, uint32_t slot)
{
    const mien_world *world = scan->world;
    const mien_placement *placement = &world->placements[slot];
    if (scan->grid || scan->among == MIEN_AMONG_TIES) {
        scan->rank = scan->origin && placement->is_placed
                         ? mien_square_between(scan->origin, placement->body.position)
                         : 0;
    }
    return scan->rank <= scan->reach && slot != scan->seeker && mien_is_awake(world, slot) &&
           world->slots[slot].sort == scan->sort &&
           (!is_by_sight(world, scan->among) ||
            mien_is_in_view_cone(world, scan->seeker, placement->body.position)) &&
           (scan->role == MIEN_NONE || scan->among == MIEN_AMONG_TIES ||
            mien_has_role(world, scan->seeker, world->slots[slot].key, scan->role));
}

uint32_t mien_scan_next(mien_scan *scan)
{
    for (;;) {
        uint32_t slot = scan->grid ? next_on_grid(scan) : next_on_list(scan);
        if (slot == MIEN_NONE || is_wanted(scan, slot)) {
            return slot;
        }
    }
}

int mien_is_unhidden(const mien_world *world, uint32_t seeker, uint32_t among, uint32_t slot,
                     mien_tape *tape)
{
    return !is_by_sight(world, among) || mien_has_clear_line(world, seeker, slot, tape);
}
