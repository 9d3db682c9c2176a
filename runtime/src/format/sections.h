/* The one table of a blob's sections, which gives the tags, the record sizes and the accessors in
 * view.h.
 *
 * To add a section, give it the next tag in a row at the end, and give its fields rows in
 * verify_fields.c. Tags are stored in blobs, so none is ever changed or reused. */
#ifndef MIEN_SECTIONS_H
#define MIEN_SECTIONS_H

typedef enum mien_record_layout {
    MIEN_LAYOUT_PLAIN,    /* aligned to 4 */
    MIEN_LAYOUT_WIDE,     /* aligned to 8, because it has a 64-bit field */
    MIEN_LAYOUT_LABELLED, /* wide, and starts with a mien_label. Most are a public mien_kind. */
    MIEN_LAYOUT_PACKED    /* read many at a time, so it is the only layout that can never grow */
} mien_record_layout;

/* SECTION(number, tag, name, type of record, accessor, layout) */
/* clang-format off */
#define MIEN_SECTIONS(SECTION)                                                                     \
    SECTION(1,  TRAITS,       traits,       mien_trait,          mien_trait_at,          LABELLED) \
    SECTION(2,  CHARACTERS,   characters,   mien_character,      mien_character_at,      LABELLED) \
    SECTION(3,  CHOICES,      choices,      mien_choice,         mien_choice_at,         LABELLED) \
    SECTION(4,  OPTIONS,      options,      mien_option,         mien_option_at,         LABELLED) \
    SECTION(5,  POPULATIONS,  populations,  mien_population,     mien_population_at,     LABELLED) \
    SECTION(6,  ACTIONS,      actions,      mien_action,         mien_action_at,         LABELLED) \
    SECTION(7,  EVENTS,       events,       mien_event,          mien_event_at,          LABELLED) \
    SECTION(8,  GOALS,        goals,        mien_goal,           mien_goal_at,           LABELLED) \
    SECTION(9,  ROUTINES,     routines,     mien_routine,        mien_routine_at,        LABELLED) \
    SECTION(10, RULES,        rules,        mien_rule,           mien_rule_at,           LABELLED) \
    SECTION(11, ROLES,        roles,        mien_role,           mien_role_at,           LABELLED) \
    SECTION(12, ALIASES,      aliases,      mien_alias,          mien_alias_at,          WIDE)     \
    SECTION(13, WORDS,        words,        uint64_t,            mien_word_at,           WIDE)     \
    SECTION(14, TIES,         ties,         mien_authored_tie,   mien_authored_tie_at,   WIDE)     \
    SECTION(15, NAMES,        names,        uint32_t,            mien_slot_at,           PLAIN)    \
    SECTION(16, STRINGS,      strings,      char,                mien_string_at,         PACKED)   \
    SECTION(17, SUMMARY,      summary,      mien_summary,        mien_summary_at,        PLAIN)    \
    SECTION(18, TERMS,        terms,        mien_term,           mien_term_at,           PLAIN)    \
    SECTION(19, DRIFTS,       drifts,       mien_drift,          mien_drift_at,          PLAIN)    \
    SECTION(20, SAMPLES,      samples,      mien_sample,         mien_sample_at,         PLAIN)    \
    SECTION(21, PROGRAMS,     programs,     mien_program,        mien_program_at,        PLAIN)    \
    SECTION(22, CODE,         code,         mien_instruction,    mien_instruction_at,    PLAIN)    \
    SECTION(23, CURVES,       curves,       mien_curve,          mien_curve_at,          PLAIN)    \
    SECTION(24, POINTS,       points,       mien_point,          mien_point_at,          PLAIN)    \
    SECTION(25, CRITERIA,     criteria,     mien_criterion,      mien_criterion_at,      PLAIN)    \
    SECTION(26, VALUES,       values,       uint16_t,            mien_packed_at,         PACKED)   \
    SECTION(27, MEMBERS,      members,      mien_member,         mien_member_at,         PLAIN)    \
    SECTION(28, KEEPS,        keeps,        mien_keep,           mien_keep_at,           PLAIN)    \
    SECTION(29, VARIATIONS,   variations,   mien_variation,      mien_variation_at,      PLAIN)    \
    SECTION(30, PICKS,        picks,        float,               mien_pick_at,           PLAIN)    \
    SECTION(31, EFFECTS,      effects,      mien_effect,         mien_effect_at,         PLAIN)    \
    SECTION(32, DISUSED,      disused,      uint32_t,            mien_disused_at,        PLAIN)    \
    SECTION(33, STEPS,        steps,        mien_step,           mien_step_at,           PLAIN)    \
    SECTION(34, LISTENERS,    listeners,    uint32_t,            mien_listener_at,       PLAIN)    \
    SECTION(35, OFFERS,       offers,       uint32_t,            mien_offer_at,          PLAIN)    \
    SECTION(36, POLICIES,     policies,     mien_policy,         mien_policy_at,         PLAIN)    \
    SECTION(37, INPUTS,       inputs,       mien_input,          mien_input_at,          PLAIN)    \
    SECTION(38, WEIGHTS,      weights,      float,               mien_weight_at,         PACKED)   \
    SECTION(39, COMPLIANCES,  compliances,  float,               mien_compliance_at,     PLAIN)    \
    SECTION(40, PARTS,        parts,        mien_part_record,    mien_part_at,           PLAIN)    \
    SECTION(41, LOADINGS,     loadings,     mien_loading,        mien_loading_at,        WIDE)     \
    SECTION(42, CANDIDATES,   candidates,   mien_candidate,      mien_candidate_at,      PLAIN)    \
    SECTION(43, STATUSES,     statuses,     mien_status_record,  mien_status_at,         LABELLED) \
    SECTION(44, FINGERPRINTS, fingerprints, uint64_t,            mien_fingerprint_at,    WIDE)     \
    SECTION(45, TOPICS,       topics,       uint64_t,            mien_topics_at,         WIDE)     \
    SECTION(46, DEPENDENCIES, dependencies, uint32_t,            mien_dependency_at,     PLAIN)    \
    SECTION(47, SOURCES,      sources,      mien_source,         mien_source_at,         WIDE)     \
    SECTION(48, NAMED_VALUES, named_values, mien_named_value,    mien_named_value_at,    LABELLED) \
    SECTION(49, LINES,        lines,        mien_line,           mien_line_at,           LABELLED) \
    SECTION(50, COOLDOWNS,    cooldowns,    mien_line_cooldown,  mien_line_cooldown_at,  LABELLED) \
    SECTION(51, UPKEEPS,      upkeeps,      float,               mien_upkeep_at,         PLAIN)
/* clang-format on */

/* Tags run from MIEN_FIRST_TAG up to MIEN_TAG_END with no gaps, so that they can index arrays. */
#define MIEN_TAG(number, tag, ...) MIEN_##tag = (number),
typedef enum mien_tag { MIEN_SECTIONS(MIEN_TAG) MIEN_TAG_END } mien_tag;
#undef MIEN_TAG

#define MIEN_FIRST_TAG MIEN_TRAITS

#endif
