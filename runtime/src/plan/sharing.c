/* Where a goal depends only on a character's own leaves, the next character need not pose it again.
 * Each still makes a search of its own. */
#include "problem.h"

#include "conditions.h"
#include "eval/vm.h"

static int is_own_leaf(const mien_view *view, uint32_t trait, uint32_t subject)
{
    return subject == MIEN_SELF && mien_trait_at(view, trait)->scope == MIEN_OF_CHARACTERS;
}

/* Whether it does the same and costs the same, whoever does it. */
static int is_alike_for_all(const mien_planner *planner, const mien_action *action)
{
    const mien_view *view = planner->view;
    uint64_t known = planner->hypothesis.known;
    int is_alike = action->behaviour.sort == MIEN_SORT_NOBODY &&
                   !(action->flags & MIEN_ACTION_VARIES) && action->cost.program == MIEN_NONE &&
                   (action->cooldown_index == MIEN_NONE ||
                    (action->cooldown.program & action->duration.program) == MIEN_NONE) &&
                   !(action->announce && mien_topics_of(view, MIEN_EVENTS, action->event) & known);
    for (uint32_t i = action->effects.first; is_alike && i < mien_span_end(action->effects); i++) {
        const mien_effect *effect = mien_effect_at(view, i);
        is_alike = !(mien_topics_of(view, MIEN_EFFECTS, i) & known) ||
                   (effect->verb <= MIEN_ASSIGN && effect->each == MIEN_OVER_NOTHING &&
                    is_own_leaf(view, effect->what, effect->subject));
    }
    return is_alike;
}

int mien_can_share_problem(const mien_planner *planner)
{
    const mien_hypothesis *hypothesis = &planner->hypothesis;
    const mien_view *view = planner->view;
    int can = !hypothesis->is_full && !mien_has_drift(planner);
    for (const mien_condition *at = planner->conditions; can && at < planner->conditions_end;
         at++) {
        const mien_instruction *read =
            at->is_simple ? mien_instruction_at(view, at->code.first) : NULL;
        can = read && read->opcode == MIEN_OP_LOAD &&
              is_own_leaf(view, read->operand, read->subject) && (at->fact || at->value_count == 0);
    }
    for (const mien_fact *fact = hypothesis->facts; can && fact < hypothesis->facts_end; fact++) {
        can = fact->reads != NULL;
    }
    for (uint32_t i = 1; can && i < planner->operator_count; i++) {
        can = planner->operators[i].is_plain;
    }
    for (uint32_t i = 0; can && i < mien_count(view, MIEN_ACTIONS); i++) {
        can = !(mien_topics_of(view, MIEN_ACTIONS, i) & hypothesis->known) ||
              is_alike_for_all(planner, mien_action_at(view, i));
    }
    return can;
}

void mien_share_problem(mien_planner *planner, uint32_t lane, mien_key target)
{
    mien_worker *worker = planner->worker;
    mien_hypothesis *hypothesis = &planner->hypothesis;
    hypothesis->self = worker->self.slots[lane];
    planner->operators->name.target = target;
    for (mien_fact *fact = hypothesis->facts; fact < hypothesis->facts_end; fact++) {
        float value = mien_trait_row(&worker->self, fact->what)[lane];
        fact->in[MIEN_ACTUAL].value = value == (float)(value > 0) ? value : mien_widen(value);
    }
    for (mien_condition *at = planner->conditions; at < planner->conditions_end; at++) {
        if (!at->fact) {
            uint32_t leaf = mien_instruction_at(planner->view, at->code.first)->operand;
            at->side = mien_trait_row(&worker->self, leaf)[lane];
        }
    }
    for (mien_condition *want = planner->conditions; want < planner->operators->conditions_end;
         want++) {
        want->first_gap =
            mien_gap_at(want, want->fact ? (float)want->fact->in[MIEN_ACTUAL].value : want->side);
    }
}
