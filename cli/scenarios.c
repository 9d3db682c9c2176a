/* Finds the scenario, spawns and traits that options name. */
#include "cli/scenarios.h"

#include "cli/files.h"
#include "cli/print.h"
#include "compiler/check/switch_off.h"
#include "compiler/decompile.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"
#include "playtest/sim/text.h"

static ExitCode check_switched_off(const char *path, const Compilation *compilation)
{
    g_autofree char *fault = switch_off_fault(compilation->project, compilation->without);
    return fault ? complain("--without: '%s' has %s", path, fault) : EXIT_FINE;
}

enum { MOST_JOBS = 256 };

bool read_jobs(const char *text, uint32_t *threads)
{
    uint64_t jobs = g_get_num_processors();
    bool is_read = read_integer("--jobs", text, 1, MOST_JOBS, &jobs);
    *threads = (uint32_t)jobs;
    return is_read;
}

ExitCode load_playable(Invocation *invocation, const char *path, const Compilation **loaded)
{
    invocation->for_playtest = true;
    ExitCode code = load_project(invocation, path, loaded);
    if (code == EXIT_FINE && (*loaded)->from_blob) {
        return complain("'%s' is a blob, and scenarios stay out of blobs; give its source", path);
    }
    return code == EXIT_FINE ? check_switched_off(path, *loaded) : code;
}

ExitCode load_explainable(Invocation *invocation, const char *path, const Compilation **loaded)
{
    ExitCode code = load_project(invocation, path, loaded);
    if (code != EXIT_FINE || !(*loaded)->from_blob) {
        return code == EXIT_FINE ? check_switched_off(path, *loaded) : code;
    }
    if (invocation->without) {
        return complain("--without: '%s' is a blob; name its source", path);
    }
    const char *reason = NULL;
    Compilation *decompiled = decompile(path, (*loaded)->bytes, &reason);
    if (!decompiled) {
        complain("'%s': %s", path, reason);
        return EXIT_CONTENT;
    }
    g_ptr_array_add(invocation->compilations, decompiled);
    *loaded = decompiled;
    return EXIT_FINE;
}

const Scenario *find_scenario(const Compilation *compilation, const char *id)
{
    FOR_EACH (const Scenario, scenario, compilation->project->scenarios.list) {
        if (scenario_is_playable(scenario) && (!id || same_id(scenario->named.id, id))) {
            return scenario;
        }
    }
    return NULL;
}

ExitCode complain_of_scenario(const Compilation *compilation, const char *path, const char *id)
{
    const Registry *scenarios = &compilation->project->scenarios;
    if (!find_scenario(compilation, NULL)) {
        return complain("'%s' has no <scenario> to play", path);
    }
    if (g_hash_table_contains(scenarios->by_id, id)) {
        return complain("'%s' is abstract; play a scenario that is like it", id);
    }
    Suggestion suggestion = {.wanted = id};
    g_autoptr(GString) all = g_string_new("use one of:");
    FOR_EACH (const Scenario, scenario, scenarios->list) {
        if (scenario_is_playable(scenario)) {
            suggestion_offer(&suggestion, scenario->named.id);
            g_string_append_printf(all, " %s", scenario->named.id);
        }
    }
    g_autofree char *advice = suggestion_text(&suggestion, all->str);
    return complain("there is no scenario '%s'; %s", id, advice);
}

bool find_slots(const Scenario *scenario, const char *id, Slots *slots)
{
    *slots = scenario_slots(scenario, id);
    if (slots->count == 0) {
        Suggestion suggestion = {.wanted = id};
        FOR_EACH (const Spawn, spawn, scenario->roster) {
            suggestion_offer(&suggestion, spawn->id);
        }
        g_autofree char *advice = suggestion_text(&suggestion, "give the id of a spawn or crowd");
        complain("'%s' spawns nobody called '%s'; %s", scenario->named.id, id, advice);
    }
    return slots->count > 0;
}

static bool is_thing(const Scenario *scenario, Slots slots)
{
    const Spawn *holder = NULL;
    FOR_EACH (const Spawn, spawn, scenario->roster) {
        holder = spawn->slots.first <= slots.first ? spawn : holder;
    }
    return holder && spawn_is_thing(holder);
}

/* Finds whose trait a --set is about. `id` is null if it names nobody. */
static bool read_owner(const Scenario *scenario, const char *id, const mien_info *trait,
                       Slots *slots)
{
    if (trait->flags & MIEN_IS_OF_TIES) {
        complain("%s is a trait of ties; set it with an <effect> in the timeline", trait->text);
    } else if (trait->flags & MIEN_IS_OF_WORLD) {
        Slots ignored;
        return !id || same_id(id, "world") || find_slots(scenario, id, &ignored);
    } else if (!id) {
        complain("say whose trait to set, as in --set CHARACTER:%s=V", trait->text);
    } else if (find_slots(scenario, id, slots)) {
        bool of_things = (trait->flags & MIEN_IS_THING) != 0;
        if (of_things == is_thing(scenario, *slots)) {
            return true;
        }
        complain("%s is a trait of %s, which '%s' is not", trait->text,
                 of_things ? "things" : "characters", id);
    }
    return false;
}

static bool read_override(const Compilation *compilation, const Scenario *scenario,
                          const char *written, Override *override)
{
    g_autofree char *text = g_strdup(written);
    Assignment assignment;
    if (!split_assignment(text, &assignment)) {
        complain("--set takes CHARACTER:TRAIT=VALUE, not '%s'", written);
        return false;
    }
    mien_info trait;
    double value = 0;
    if (!find_in_blob(compilation->blob, MIEN_KIND_TRAIT, assignment.trait, &trait) ||
        !read_trait_value(compilation->blob, &trait, assignment.value, &value) ||
        !check_writable(&trait)) {
        return false;
    }
    *override = (Override){.trait = trait.id, .value = (float)value};
    return read_owner(scenario, assignment.character, &trait, &override->slots);
}

GArray *read_overrides(const Compilation *compilation, const Scenario *scenario, char *const *sets)
{
    g_autoptr(GArray) overrides = g_array_new(false, false, sizeof(Override));
    for (; sets && *sets; sets++) {
        Override override;
        if (!read_override(compilation, scenario, *sets, &override)) {
            return NULL;
        }
        g_array_append_val(overrides, override);
    }
    return g_steal_pointer(&overrides);
}

void print_sentence(G_GNUC_UNUSED void *data, mien_time time, const char *sentence)
{
    printf("%10s  ", clock_text(time).text);
    print_padded(sentence, 0);
    putchar('\n');
}
