/* The XML and CSV behind the model. The checks and the tools that edit sources read it through
 * this header. The emitters and the playtest read only the values in the model. */
#ifndef COMPILER_MODEL_ORIGIN_H
#define COMPILER_MODEL_ORIGIN_H

#include "compiler/model/choices.h"
#include "compiler/model/project.h"
#include "compiler/model/scenario.h"
#include "compiler/source/includes.h"
#include "compiler/source/node.h"
#include "compiler/source/sheet.h"

/* A hash of all that a node says. Moving the node or changing a note leaves it the same. */
uint64_t node_fingerprint(const Node *node);

/* The id that the compiler makes up for a rule that has none. */
const char *nameless_rule_id(Pool *pool, uint64_t fingerprint);

/* Whether a definition, or an option, has off="true". Only the checks can ask. */
bool is_switched_off(const Node *node);

/* The attribute as an override has it, or else as the node does; or null. */
const Attribute *node_overridden(const Node *node, Field field);

/* What an override says, or else the trait itself, or else for a leaf its model's defaults. */
const Attribute *trait_attribute(const Trait *trait, Field field);

/* The compiled input of a <consider>. Null if it has an error. */
const Expression *consideration_input(const Project *project, const Node *node);

/* The scenario's own attribute or the nearest that it inherits; or null. */
const Attribute *scenario_attribute(const Scenario *scenario, Field field);

/* The number in that, or else the field's default. */
double scenario_number(const Scenario *scenario, Field field);

/* A new array of the scenario's children, and those that it inherits and does not replace. */
GPtrArray *scenario_nodes(const Scenario *scenario);

/* A child of a scenario replaces an inherited one that has the same key. Null if it has none. Free
 * it with g_free. */
char *replacement_key(const Node *node);

/* The id that a <spawn> or <crowd> has, or takes from its definition; or null. */
const char *spawn_id(const Node *node);

#endif
