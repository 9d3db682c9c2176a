/* Undefines every macro of the lane loops, so that another instruction set can follow. */

#undef PER_SET
#undef WIDTH
#undef WIDE_TARGET
#undef WIDE
#undef wide
#undef wide_mask

/* The primitive operations. */
#undef wide_load
#undef wide_store
#undef wide_splat
#undef wide_add
#undef wide_sub
#undef wide_mul
#undef wide_div
#undef wide_min
#undef wide_max
#undef wide_abs
#undef wide_less
#undef wide_less_equal
#undef wide_equal
#undef wide_keep
#undef wide_select
#undef wide_shift_to_exponent
#undef wide_exponent_field

/* lanes_math.h */
#undef ROUNDER
#undef wide_clamp
#undef wide_unit
#undef wide_truth
#undef wide_negate
#undef wide_sanitize
#undef wide_floor
#undef wide_modulo
#undef wide_horner
#undef wide_exp2_parts
#undef wide_exp2
#undef wide_exp2_minus_one
#undef wide_log2

/* lanes_loops.h */
#undef EACH_LANE
#undef TAIL
#undef CURVE_X
#undef RAISES_FIRST
#undef RAISED
#undef LOOP_FOR_ALL_SHAPES
#undef LOOP_FOR_ONE_SHAPE
#undef SHAPE_LANES
#undef fill_lanes
#undef operate_on
#undef operate_lanes
#undef step_shape
#undef square_shape
#undef power_shape
#undef exponent_at
#undef raise_lanes
#undef polyline_shape
#undef curve_lanes
#undef rank_lanes
#undef accumulate_lanes
#undef strengthen_lanes
#undef tidy_lanes
#undef bound_lanes
#undef drift_travel
#undef drift_lanes
#undef list_kernels
