/* Records a learner's decisions. The runtime makes each pick itself, as it will in a game, and its
 * survey says what else could have been picked and what the policy knew. */
#include "playtest/train/episode.h"
#include "runtime/src/format/maths.h"

/* Gives the target of what was picked, which may be null. */
static const PlayEntity *add_decision(Episode *episode, Play *play, const mien_survey *survey)
{
    guint input_count = episode->policy->inputs->len;
    guint first_feature = episode->features->len;
    Decision decision = {
        .episode = episode,
        .first_row = first_feature / input_count,
        .row_count = survey->row_count,
        .first_alternative = episode->alternatives->len,
        .alternative_count = survey->alternative_count,
        .picked = survey->picked,
        .next = MIEN_NONE,
        .progress = (float)((double)play->now / (double)MAX(play->end, 1)),
    };
    g_array_append_val(episode->decisions, decision);
    g_array_append_vals(episode->alternatives, survey->alternatives, survey->alternative_count);
    g_array_set_size(episode->features, first_feature + survey->row_count * input_count);
    mien_survey_inputs(play->world, survey, episode->policy->named.index,
                       &g_array_index(episode->features, float, first_feature));
    return play_entity(play, survey->targets[survey->alternatives[survey->picked].row]);
}

/* ---- Actions --------------------------------------------------------------------------------- */

void episode_list_actions(Episode *episode, const Play *play)
{
    if (episode->policy->choice) {
        return;
    }
    mien_policy_actions *actions = &episode->actions;
    actions->count = episode->policy->outputs->len;
    FOR_EACH (const Behaviour, action, episode->policy->outputs) {
        actions->actions[action_at] = action->named.taken ? action->named.index : MIEN_NONE;
    }
    mien_find_twins(play->world, actions);
}

bool episode_note_action(Episode *episode, Play *play, const PlayEntity *entity,
                         const PlayEntity **target)
{
    mien_survey survey;
    if (!mien_survey_actions(play->world, entity->handle, &episode->actions, &survey)) {
        return false;
    }
    *target = add_decision(episode, play, &survey);
    return true;
}

/* ---- Choices --------------------------------------------------------------------------------- */

/* Draws another character or a thing, whichever the choice is about. Null if there is none. */
static const PlayEntity *draw_target(const Play *play, const Choice *choice,
                                     const PlayEntity *asker)
{
    bool wants_thing = choice->target == MIEN_SORT_THING;
    uint64_t key = mien_mix(mien_mix(play->seed, (uint64_t)play->now), asker->slot);
    const PlayEntity *drawn = NULL;
    for (uint32_t slot = 0, seen = 0; slot < play->entity_count; slot++) {
        const PlayEntity *other = &play->entities[slot];
        if (other != asker && other->handle && spawn_is_thing(other->spawn) == wants_thing) {
            drawn = mien_mix(key, slot) % ++seen == 0 ? other : drawn;
        }
    }
    return drawn;
}

bool episode_ask_choice(Episode *episode, Play *play, const PlayEntity *entity,
                        const PlayEntity **target)
{
    const Choice *choice = episode->policy->choice;
    bool is_targeted = choice->target != MIEN_SORT_NOBODY;
    const PlayEntity *about = is_targeted ? draw_target(play, choice, entity) : NULL;
    mien_survey survey;
    if (!mien_survey_choice(play->world, entity->handle, mien_id_of(choice->named.id),
                            about ? about->handle : 0, &survey)) {
        return false;
    }
    *target = add_decision(episode, play, &survey);
    return true;
}
