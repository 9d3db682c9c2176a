/* Reads a scenario's tallies and expectations. */
#include "compiler/check/scenario/reader.h"
#include "compiler/expr/names.h"
#include "compiler/source/suggest.h"

#define KIND(kind) (1U << (kind))

/* The kinds of notice that tell of an action's progress. */
enum { ACTION_KINDS = KIND(MIEN_REFUSED + 1) - KIND(MIEN_START) };

static void declare_inputs(ScenarioReader *reader, const Tally *tally)
{
    static const char *const measures[MEASURE_COUNT] = {"count", "first", "last", "seconds"};
    for (uint32_t i = 0; i < MEASURE_COUNT; i++) {
        char *name = pool_printf(reader->builder->pool, "%s.%s", tally->named.id, measures[i]);
        uint32_t number = tally->index * MEASURE_COUNT + i;
        g_hash_table_insert(reader->inputs, name, GUINT_TO_POINTER(number + 1));
    }
}

void declare_tallies(ScenarioReader *reader)
{
    Builder *builder = reader->builder;
    GPtrArray *tallies = reader->scenario->tallies = pool_list(builder->pool);
    FOR_EACH (const Node, node, reader->nodes) {
        if (node->element != ELEMENT_TALLY && node->element != ELEMENT_EXPECT) {
            continue;
        }
        Tally *tally = POOL_NEW(builder->pool, Tally, 1);
        tally->named.node = node;
        tally->index = tallies->len;
        g_ptr_array_add(tallies, tally);
        if (named_init(builder, &tally->named, node, NULL, true) &&
            registry_declare(builder, &reader->tallies, &tally->named)) {
            declare_inputs(reader, tally);
        }
    }
}

/* ---- Patterns ------------------------------------------------------------------------------- */

/* The kinds of notice that `stage` names, or zero. */
static uint32_t staged_kinds(const Node *node)
{
    static const uint32_t kinds[] = {MIEN_START,   MIEN_JOIN,   MIEN_PERFORM,
                                     MIEN_DONE,    MIEN_FAILED, MIEN_INTERRUPTED,
                                     MIEN_REFUSED, MIEN_EVENT,  MIEN_PERCEIVED};
    uint32_t stages = (uint32_t)node_number(node, FIELD_STAGE);
    uint32_t staged = 0;
    for (uint32_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        staged |= stages >> i & 1 ? KIND(kinds[i]) : 0;
    }
    return staged;
}

/* The state of looking up one word of `happens` or `never`. */
typedef struct Search {
    GArray *matches;
    uint32_t staged;
    const Named *found; /* the last definition found, even if it gave no match */
} Search;

static void add_match(Search *search, const Named *named, uint32_t kinds, bool is_cause)
{
    if (!named) {
        return;
    }
    search->found = named;
    if (named->taken && kinds) {
        Match match = {mien_id_of(named->id), kinds, is_cause};
        g_array_append_val(search->matches, match);
    }
}

/* A goal or rule is looked for only if no action or event answers to the word, since a goal often
 * shares its id with the action that ends it. */
static void search_for(Search *search, const Project *project, const char *word)
{
    uint32_t staged = search->staged;
    uint32_t of_actions = staged ? staged : KIND(MIEN_START);
    uint32_t of_events = staged ? staged & ~(uint32_t)ACTION_KINDS : KIND(MIEN_EVENT);
    FOR_EACH (const Event, event, project->events.list) {
        if (event_matches(event, word)) {
            add_match(search, &event->named, event->is_action ? of_actions : of_events, false);
        }
    }
    const Option *option = search->found ? NULL : find_option(project, word);
    if (option && option->line) {
        add_match(search, &option->named, of_events & KIND(MIEN_EVENT) ? KIND(MIEN_SAY) : 0, false);
    }
    if (!search->found) {
        uint32_t of_behaviours = of_actions & ACTION_KINDS;
        add_match(search, g_hash_table_lookup(project->goals.by_id, word), of_behaviours, true);
        add_match(search, g_hash_table_lookup(project->routines.by_id, word), of_behaviours, true);
        add_match(search, g_hash_table_lookup(project->rules.by_id, word),
                  staged ? 0 : KIND(MIEN_RULE), false);
    }
}

static void report_unknown_happening(Builder *builder, const char *word, Place place)
{
    const Project *project = builder->project;
    GHashTable *tables[] = {project->events.by_id, project->goals.by_id, project->routines.by_id,
                            project->rules.by_id, project->tags};
    Suggestion suggestion = {.wanted = word};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        suggestion_offer_keys(&suggestion, tables[i], builder->diagnostics);
    }
    FOR_EACH (const Choice, choice, project->choices.list) {
        for (guint i = 0; choice->has_lines && strchr(word, '.') && i < choice->options->len; i++) {
            suggestion_offer(&suggestion, ((const Named *)choice->options->pdata[i])->id);
        }
    }
    hint_suggestion(report(builder->diagnostics, place, CODE_UNKNOWN_NAME,
                           "no action, event, rule, goal or routine has the id or tag '%s'", word),
                    &suggestion, "define it, or include the file that does");
}

GArray *read_matches(const ScenarioReader *reader, const Attribute *list)
{
    Builder *builder = reader->builder;
    GArray *matches = pool_array(builder->pool, sizeof(Match));
    g_auto(GStrv) words = list_words(list);
    for (char **word = words; *word; word++) {
        Place place = attribute_place(list);
        Search search = {matches, staged_kinds(list->node), NULL};
        guint before = matches->len;
        search_for(&search, builder->project, *word);
        if (!search.found && !may_be_lost(builder, NULL, *word)) {
            report_unknown_happening(builder, *word, place);
        } else if (matches->len == before && check_taken(reader, search.found, place)) {
            hint(report(builder->diagnostics, place, CODE_BAD_VALUE,
                        "'%s' never reaches any of these stages", *word),
                 "an event is only emitted or perceived, a goal is neither, and a rule has no "
                 "stage");
        }
    }
    return matches;
}

static void read_pattern(const ScenarioReader *reader, Tally *tally)
{
    const Node *node = tally->named.node;
    const Attribute *never = node_attribute(node, FIELD_NEVER);
    Context context = scenario_context(reader, true);
    context.has_target = true;
    tally->matches = read_matches(reader, never ? never : node_attribute(node, FIELD_HAPPENS));
    tally->by = read_group(reader, node_attribute(node, FIELD_BY));
    tally->to = read_group(reader, node_attribute(node, FIELD_DONE_TO));
    tally->filter = read_probe(reader, node_attribute(node, FIELD_IF), context);
    forbid_fields(reader->builder, node, (Field[]){FIELD_HOLDS_WHEN, FIELD_GRACE, FIELD_END},
                  "'that'");
    if (node->element == ELEMENT_TALLY) {
        forbid_fields(reader->builder, node, (Field[]){FIELD_EACH_ENTITY, FIELD_END}, "'that'");
    }
}

static void read_condition(const ScenarioReader *reader, Tally *tally)
{
    const Node *node = tally->named.node;
    Context context = scenario_context(reader, node_written(node, FIELD_EACH_ENTITY) != NULL);
    tally->condition = read_probe(reader, node_attribute(node, FIELD_CLAIM), context);
    const Field of_patterns[] = {FIELD_STAGE,       FIELD_BY,         FIELD_DONE_TO, FIELD_IF,
                                 FIELD_LEAST_TIMES, FIELD_MOST_TIMES, FIELD_END};
    forbid_fields(reader->builder, node, of_patterns, "'happens'");
    if (node_number(node, FIELD_HOLDS_WHEN) != WHEN_ALWAYS) {
        forbid_fields(reader->builder, node, (Field[]){FIELD_GRACE, FIELD_END}, "when=\"always\"");
    }
}

static void check_order(const ScenarioReader *reader, const Node *node, Field low, Field high)
{
    const Attribute *lower = node_attribute(node, low);
    const Attribute *higher = node_attribute(node, high);
    if (lower && higher && lower->number > higher->number) {
        hint(report(reader->builder->diagnostics, attribute_place(higher), CODE_OUT_OF_RANGE,
                    "'%s' is less than '%s'", attribute_name(higher), attribute_name(lower)),
             "swap them, or change one");
    }
}

static void read_tally(const ScenarioReader *reader, Tally *tally)
{
    const Node *node = tally->named.node;
    Field last = node->element == ELEMENT_EXPECT ? FIELD_NEVER : FIELD_END;
    if (!check_one_of(reader->builder, node,
                      (Field[]){FIELD_HAPPENS, FIELD_CLAIM, last, FIELD_END})) {
        return;
    }
    if (node_written(node, FIELD_CLAIM)) {
        read_condition(reader, tally);
    } else {
        read_pattern(reader, tally);
    }
    tally->each =
        read_probe(reader, node_attribute(node, FIELD_EACH_ENTITY), scenario_context(reader, true));
    tally->from = time_of_seconds(node_number(node, FIELD_SINCE));
    tally->until = time_of_seconds(node_number(node, FIELD_UNTIL));
    tally->is_counted = tally->matches || tally->named.id || node_written(node, FIELD_BEFORE) ||
                        node_written(node, FIELD_AFTER);
    check_order(reader, node, FIELD_SINCE, FIELD_UNTIL);
    check_in_time(reader, node, FIELD_SINCE);
}

/* ---- Expectations --------------------------------------------------------------------------- */

/* An expectation's name, or else a list of its attributes. */
static const char *title_of(Builder *builder, const Node *node)
{
    const char *name = node_text(node, FIELD_NAME, "");
    if (*name) {
        return name;
    }
    g_autoptr(GString) title = g_string_new(NULL);
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        const Attribute *attribute = &node->attributes[i];
        Field field = attribute->field;
        if (field != FIELD_SOURCE && field != FIELD_SHARE && field != FIELD_EXPECT_ID) {
            g_string_append_printf(title, "%s%s %s", title->len ? ", " : "",
                                   attribute_name(attribute), attribute->text);
        }
    }
    return pool_text(builder->pool, title->str, title->len);
}

static Expectation *read_expectation(const ScenarioReader *reader, const Tally *tally)
{
    const Node *node = tally->named.node;
    Expectation *expectation = POOL_NEW(reader->builder->pool, Expectation, 1);
    expectation->place = node_place(node);
    expectation->share = optional_number(node, FIELD_SHARE);
    expectation->is_never = node_written(node, FIELD_NEVER) != NULL;
    expectation->when = (When)node_number(node, FIELD_HOLDS_WHEN);
    expectation->grace = time_of_seconds(node_number(node, FIELD_GRACE));
    expectation->title = title_of(reader->builder, node);
    expectation->tally = tally;
    expectation->before = resolve_attribute(reader->builder, &reader->tallies, node, FIELD_BEFORE);
    expectation->after = resolve_attribute(reader->builder, &reader->tallies, node, FIELD_AFTER);
    if (tally->condition) {
        expectation->clauses = split_clauses(reader, tally->condition->expression);
    } else if (expectation->is_never) {
        forbid_fields(reader->builder, node,
                      (Field[]){FIELD_LEAST_TIMES, FIELD_MOST_TIMES, FIELD_END}, "'happens'");
    } else {
        bool is_optional =
            node_written(node, FIELD_MOST_TIMES) && !node_written(node, FIELD_LEAST_TIMES);
        expectation->least = is_optional ? 0 : node_number(node, FIELD_LEAST_TIMES);
        expectation->most = node_number(node, FIELD_MOST_TIMES);
        check_whole(reader->builder, node, FIELD_LEAST_TIMES);
        check_whole(reader->builder, node, FIELD_MOST_TIMES);
        check_order(reader, node, FIELD_LEAST_TIMES, FIELD_MOST_TIMES);
    }
    return expectation;
}

void read_tallies(const ScenarioReader *reader)
{
    Scenario *scenario = reader->scenario;
    scenario->expectations = pool_list(reader->builder->pool);
    FOR_EACH (Tally, tally, scenario->tallies) {
        read_tally(reader, tally);
        if (tally->named.node->element == ELEMENT_EXPECT) {
            g_ptr_array_add(scenario->expectations, read_expectation(reader, tally));
        }
    }
}
