/* Gives the lane loops a separate set of names for each instruction set, so that all of the sets
 * can be compiled in one translation unit. lanes_end.h undoes it. The including file first defines:
 *
 *   PER_SET(name)   the name with the instruction set's suffix
 *   WIDTH           how many lanes a vector has
 *   WIDE_TARGET     the attribute, if any, that lets a function use the instruction set */

#define WIDE static inline WIDE_TARGET

/* A vector of floats, and the result of comparing two. */
#define wide PER_SET(wide_lanes)
#define wide_mask PER_SET(wide_mask)

/* The primitive operations, which each instruction set defines. */
#define wide_load PER_SET(wide_load)
#define wide_store PER_SET(wide_store)
#define wide_splat PER_SET(wide_splat)
#define wide_add PER_SET(wide_add)
#define wide_sub PER_SET(wide_sub)
#define wide_mul PER_SET(wide_mul)
#define wide_div PER_SET(wide_div)
#define wide_min PER_SET(wide_min)
#define wide_max PER_SET(wide_max)
#define wide_abs PER_SET(wide_abs)
#define wide_less PER_SET(wide_less)
#define wide_less_equal PER_SET(wide_less_equal)
#define wide_equal PER_SET(wide_equal)
#define wide_keep PER_SET(wide_keep)
#define wide_select PER_SET(wide_select)
#define wide_shift_to_exponent PER_SET(wide_shift_to_exponent)
#define wide_exponent_field PER_SET(wide_exponent_field)

/* lanes_math.h */
#define wide_clamp PER_SET(wide_clamp)
#define wide_unit PER_SET(wide_unit)
#define wide_truth PER_SET(wide_truth)
#define wide_negate PER_SET(wide_negate)
#define wide_sanitize PER_SET(wide_sanitize)
#define wide_floor PER_SET(wide_floor)
#define wide_modulo PER_SET(wide_modulo)
#define wide_horner PER_SET(wide_horner)
#define wide_exp2_parts PER_SET(wide_exp2_parts)
#define wide_exp2 PER_SET(wide_exp2)
#define wide_exp2_minus_one PER_SET(wide_exp2_minus_one)
#define wide_log2 PER_SET(wide_log2)

/* lanes_loops.h */
#define fill_lanes PER_SET(fill_lanes)
#define operate_on PER_SET(operate_on)
#define operate_lanes PER_SET(operate_lanes)
#define step_shape PER_SET(step_shape)
#define square_shape PER_SET(square_shape)
#define power_shape PER_SET(power_shape)
#define exponent_at PER_SET(exponent_at)
#define raise_lanes PER_SET(raise_lanes)
#define polyline_shape PER_SET(polyline_shape)
#define curve_lanes PER_SET(curve_lanes)
#define rank_lanes PER_SET(rank_lanes)
#define accumulate_lanes PER_SET(accumulate_lanes)
#define strengthen_lanes PER_SET(strengthen_lanes)
#define tidy_lanes PER_SET(tidy_lanes)
#define bound_lanes PER_SET(bound_lanes)
#define drift_travel PER_SET(drift_travel)
#define drift_lanes PER_SET(drift_lanes)
#define list_kernels PER_SET(list_kernels)
