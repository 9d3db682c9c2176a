/* Content does not say what an action consumes, but it shows: the action requires something of a
 * trait, and then changes that trait. Other requirements may well stop holding because the action
 * is working, so those are not checked again. */
#include "supplies.h"

#include "eval/reads.h"
#include "eval/vm.h"

static int is_change_read(const mien_view *view, const mien_effect *effect, uint32_t subject,
                          uint32_t program)
{
    return (effect->verb == MIEN_ADD || effect->verb == MIEN_ASSIGN) &&
           mien_reads_of(view, program, effect->what, subject) & MIEN_READS_TRAIT;
}

/* One's own traits are mostly needs and feelings, which were only the reason for starting. They
 * count as a supply only if they are added to and do not drift, as a purse is. */
static int takes_from(const mien_view *view, const mien_effect *effect, uint32_t subject,
                      uint32_t program)
{
    if (!is_change_read(view, effect, subject, program)) {
        return 0;
    }
    const mien_trait *trait = mien_trait_at(view, effect->what);
    return subject != MIEN_SELF || trait->scope == MIEN_OF_WORLD ||
           (effect->verb == MIEN_ADD && trait->form == MIEN_LEAF && trait->drift == MIEN_NONE &&
            trait->program == MIEN_NONE);
}

typedef int effect_test(const mien_view *view, const mien_effect *effect, uint32_t subject,
                        uint32_t program);

/* `self` is who runs the effects, as the action names them. */
static int has_effect(const mien_view *view, mien_span effects, uint32_t moments, uint32_t self,
                      effect_test *test, uint32_t program)
{
    for (uint32_t i = effects.first; i < mien_span_end(effects); i++) {
        const mien_effect *effect = mien_effect_at(view, i);
        uint32_t subject = effect->subject == MIEN_SELF    ? self
                           : effect->subject == MIEN_ACTOR ? (uint32_t)MIEN_SELF
                                                           : effect->subject;
        uint32_t swapped = subject == MIEN_SELF ? MIEN_TARGET : MIEN_SELF;
        if (effect->moments & moments &&
            (test(view, effect, subject, program) ||
             (effect->both && subject <= MIEN_TARGET && test(view, effect, swapped, program)))) {
            return 1;
        }
    }
    return 0;
}

/* Looks at the action's own effects, and those of the rules that it runs for the two parties. */
static int leads_to_effect(const mien_view *view, const mien_action *action, uint32_t moments,
                           effect_test *test, uint32_t program)
{
    int found = has_effect(view, action->effects, moments, MIEN_SELF, test, program);
    mien_span listeners = mien_event_at(view, action->event)->listeners;
    for (uint32_t i = listeners.first;
         !found && action->announce & moments && i < mien_span_end(listeners); i++) {
        const mien_rule *rule = mien_rule_at(view, *mien_listener_at(view, i));
        found = (rule->parts & MIEN_AS_ACTOR &&
                 has_effect(view, rule->effects, MIEN_AT_ANY, MIEN_SELF, test, program)) ||
                (rule->parts & MIEN_AS_TARGET &&
                 has_effect(view, rule->effects, MIEN_AT_ANY, MIEN_TARGET, test, program));
    }
    return found;
}

static int is_supply(const mien_view *view, const mien_mind *mind, uint32_t program)
{
    const uint32_t changed_by_starting =
        MIEN_READS_RANDOM | MIEN_READS_POLICY | MIEN_READS_USERS | MIEN_READS_ACTIVITY;
    const mien_action *action = mien_action_at(view, mind->move.action);
    uint32_t past = mind->stage == MIEN_PERFORM ? MIEN_AT_START | MIEN_AT_PERFORM : MIEN_AT_START;
    uint32_t ahead = (MIEN_AT_PERFORM | MIEN_AT_DONE) & ~past;
    return leads_to_effect(view, action, ahead, takes_from, program) &&
           !leads_to_effect(view, action, past, is_change_read, program) &&
           !(mien_reads_of(view, program, MIEN_NONE, MIEN_NOBODY) & changed_by_starting);
}

int mien_has_run_out(mien_world *world, uint32_t slot)
{
    const mien_mind *mind = &world->minds[slot];
    const mien_action *action = mien_action_at(world->view, mind->move.action);
    if (mind->move.behaviour_tag == 0 || (action->effects.count == 0 && !action->announce)) {
        return 0;
    }
    mien_worker *worker = world->worker;
    mien_frame frame = mien_open_self(world, slot, mien_slot_of(world, mind->move.target));
    mien_span criteria = action->behaviour.option.criteria;
    for (uint32_t i = criteria.first; i < mien_span_end(criteria); i++) {
        const mien_criterion *criterion = mien_criterion_at(world->view, i);
        if (criterion->curve == MIEN_NONE && !mien_holds(worker, &frame, criterion->program) &&
            is_supply(world->view, mind, criterion->program)) {
            return 1;
        }
    }
    return 0;
}
