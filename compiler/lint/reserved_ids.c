/* Finds characters, things, spawns and tags that are named with a word of the expression
 * language. */
#include "compiler/expr/names.h"
#include "compiler/lint/lint.h"
#include "compiler/model/scenario.h"
#include "compiler/source/node.h"
#include "compiler/source/text.h"

/* `x is thing` asks what sort x is, so those two words cannot be matched as ids either. */
static bool is_reserved(const char *word)
{
    return is_pronoun(word) || same_id(word, "character") || same_id(word, "thing");
}

static void check_id(Builder *builder, const char *what, const char *id, Place place)
{
    if (is_reserved(id)) {
        hint(report(builder->diagnostics, place, CODE_RESERVED_ID,
                    "'%s' has a meaning of its own in expressions, and there it does not mean this "
                    "%s",
                    id, what),
             "give the %s another id, such as the_%s", what, id);
    }
}

static void check_character(Builder *builder, const Character *character)
{
    const Named *named = &character->named;
    check_id(builder, named->node ? named_kind(named) : "character", named->id, named->place);
    for (char **tag = character->tags; tag && *tag; tag++) {
        /* A tag only ever follows `is`, where these two are not subjects. */
        if (!same_id(*tag, "world") && !same_id(*tag, "event")) {
            const Attribute *list = node_attribute(named->node, FIELD_TAGS);
            check_id(builder, "tag", *tag, list ? attribute_place(list) : named->place);
        }
    }
}

/* A spawn with no id of its own has that of its definition, which is checked already. */
static void check_scenario(Builder *builder, const Scenario *scenario)
{
    FOR_EACH (const Spawn, spawn, scenario->roster) {
        const Attribute *id = node_attribute(spawn->node, field_named(spawn->node->element, "id"));
        if (id && !spawn->is_crowd) {
            check_id(builder, "spawn", id->text, attribute_place(id));
        }
    }
}

void lint_reserved_ids(Builder *builder)
{
    FOR_EACH (const Character, character, builder->project->characters.list) {
        if (is_linted(&character->named)) {
            check_character(builder, character);
        }
    }
    FOR_EACH (const Scenario, scenario, builder->project->scenarios.list) {
        if (is_linted(&scenario->named) && scenario_is_playable(scenario)) {
            check_scenario(builder, scenario);
        }
    }
}
