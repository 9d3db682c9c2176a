/* Makes titles for the parts of a scenario from their attributes. */
#include "editor/model/scenario_labels.h"
#include "compiler/model/behaviour.h"
#include "compiler/model/scenario.h"
#include "compiler/source/text.h"
#include "editor/model/labels.h"
#include "editor/model/sentence/sentence.h"
#include "playtest/sim/text.h"

#include <glib/gi18n.h>
#include <math.h>

NumberText written_time(double seconds)
{
    static const struct {
        double seconds;
        const char *unit;
    } units[] = {{86400, "d"}, {3600, "h"}, {60, "min"}};
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++) {
        if (seconds > 0 && fmod(seconds, units[i].seconds) == 0) {
            NumberText number = number_rounded(seconds / units[i].seconds, 0);
            g_strlcat(number.text, units[i].unit, sizeof number.text);
            return number;
        }
    }
    return number_rounded(seconds, 3);
}

/* Returns the element's name and its first two attributes, such as "move jack kitchen". */
static char *brief_text(const Node *node)
{
    const int most_words = 2;
    GString *text = g_string_new(element_spec(node->element)->name);
    int count = 0;
    for (const Field *field = element_spec(node->element)->fields; *field; field++) {
        if (node_written(node, *field) && count++ < most_words) {
            g_string_append_printf(text, " %s", node_written(node, *field)->text);
        }
    }
    return g_string_free(text, false);
}

/* Returns the names of what the attribute lists, or null if it is absent. */
static char *names_in(const Project *project, const Node *node, Field field, Element element)
{
    g_auto(GStrv) ids = split_words(node_text(node, field, ""), ",");
    for (char **id = ids; *id; id++) {
        g_autofree char *own = *id;
        *id = name_words(address_named(project, (Address){element, .id = own}), own);
    }
    return *ids ? g_strjoinv(", ", ids) : NULL;
}

char *cue_subject(const Project *project, const Node *cue)
{
    char *who = names_in(project, cue, cue->element == ELEMENT_SPAWN ? FIELD_SPAWN_WHO : FIELD_WHO,
                         ELEMENT_CHARACTER);
    return who ? who : g_strdup(_("someone"));
}

/* An event is told as the story of a play will tell it. */
static char *event_sentence(const Project *project, const Node *cue)
{
    const Event *event =
        g_hash_table_lookup(project->events.by_id, node_text(cue, FIELD_EVENT, ""));
    if (!event) {
        return g_strdup(_("An event, not yet chosen"));
    }
    g_autofree char *actor = names_in(project, cue, FIELD_ACTOR, ELEMENT_CHARACTER);
    g_autofree char *target = names_in(project, cue, FIELD_EVENT_TARGET, ELEMENT_CHARACTER);
    g_autofree char *made = make_story(project, &event->named, actor, target);
    return fill_names(event->story && *event->story ? event->story : made,
                      g_strcmp0(actor, "self") == 0 ? NULL : actor,
                      g_strcmp0(target, "self") == 0 ? NULL : target);
}

static char *element_sentence(const Project *project, const Node *node)
{
    g_autoptr(Sentence) sentence = sentence_new(project, node);
    return sentence_text(sentence);
}

static char *cue_sentence(const Project *project, const Node *cue)
{
    g_autofree char *who = cue_subject(project, cue);
    g_autofree char *place = names_in(project, cue, FIELD_DESTINATION, ELEMENT_PLACE);
    switch (cue->element) {
    case ELEMENT_EMIT:
        return event_sentence(project, cue);
    case ELEMENT_SPAWN:
        return g_strdup_printf(_("%s arrives"), who);
    case ELEMENT_CROWD:
        return g_strdup(_("A crowd arrives"));
    case ELEMENT_MOVE:
        return place ? g_strdup_printf(_("%s goes to %s"), who, place)
                     : g_strdup_printf(_("%s moves"), who);
    case ELEMENT_DESPAWN:
        return g_strdup_printf(_("%s leaves"), who);
    case ELEMENT_SKIP:
        return g_strdup_printf(_("Time skips by %s"), node_text(cue, FIELD_SKIP_LENGTH, "0"));
    default:
        return has_sentence(cue->element) ? element_sentence(project, cue) : brief_text(cue);
    }
}

static char *moment_title(const Project *project, const Node *moment)
{
    const Node *cue = moment->first_child;
    while (cue && cue->element == ELEMENT_NOTE) {
        cue = cue->next;
    }
    const char *story = node_text(moment, FIELD_STORY, "");
    if (*story || !cue) {
        return g_strdup(*story ? story : _("Nothing yet"));
    }
    g_autofree char *sentence = cue_sentence(project, cue);
    g_autofree char *first = capitalised(sentence);
    return g_strconcat(first, cue->next ? ", \u2026" : "", NULL);
}

static char *expectation_title(const Project *project, const Node *part)
{
    bool is_never = node_written(part, FIELD_NEVER) != NULL;
    g_autofree char *what =
        names_in(project, part, is_never ? FIELD_NEVER : FIELD_HAPPENS, ELEMENT_EVENT);
    if (!what) {
        return element_sentence(project, part);
    }
    g_autofree char *by = names_in(project, part, FIELD_BY, ELEMENT_CHARACTER);
    g_autofree char *to = names_in(project, part, FIELD_DONE_TO, ELEMENT_CHARACTER);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, is_never ? _("%s never happens") : _("%s happens"), what);
    if (by) {
        g_string_append_printf(text, _(", by %s"), by);
    }
    if (to) {
        g_string_append_printf(text, _(", to %s"), to);
    }
    return capitalised(text->str);
}

char *part_title(const Project *project, const Node *part)
{
    const char *id = node_text(part, field_named(part->element, "id"), NULL);
    const char *title = node_text(part, FIELD_NAME, id);
    if (part->element == ELEMENT_EXPECT && !node_written(part, FIELD_NAME)) {
        return expectation_title(project, part);
    }
    if (!title && part->element == ELEMENT_SPAWN) {
        const Named *who = address_named(
            project, (Address){ELEMENT_CHARACTER, .id = node_text(part, FIELD_SPAWN_WHO, NULL)});
        title = who && who->name ? who->name : spawn_id(part);
    }
    if (title || part->element == ELEMENT_WALL) {
        return g_strdup(title ? title : _("Wall"));
    }
    return part->element == ELEMENT_AT ? moment_title(project, part)
           : part->attribute_count > 0 ? node_summary(part)
                                       : g_strdup(element_noun(part->element));
}

/* A moment that repeats is marked with a circling arrow. */
static char *moment_detail(const Node *moment)
{
    NumberText clock = clock_text(time_of_seconds(node_number(moment, FIELD_TIME)));
    if (g_str_has_suffix(clock.text, ".0")) {
        *strrchr(clock.text, '.') = '\0';
    }
    return g_strconcat(node_written(moment, FIELD_EVERY) ? "\u21bb " : "", clock.text, NULL);
}

static char *crowd_detail(const Project *project, const Node *crowd)
{
    g_autofree char *kind = node_written(crowd, FIELD_POPULATION)
                                ? names_in(project, crowd, FIELD_POPULATION, ELEMENT_POPULATION)
                                : names_in(project, crowd, FIELD_SPAWN_WHO, ELEMENT_CHARACTER);
    return g_strdup_printf("%s \u00d7 %s", node_text(crowd, FIELD_HEADCOUNT, "?"),
                           kind ? kind : "?");
}

char *part_detail(const Project *project, const Node *part)
{
    const char *place = node_text(part, FIELD_PLACE, NULL);
    bool has_position = node_written(part, FIELD_X) || node_written(part, FIELD_Y);
    switch (part->element) {
    case ELEMENT_SPAWN:
        return place ? g_strdup_printf(_("in %s"), place)
                     : g_strdup(has_position ? "" : _("off the map"));
    case ELEMENT_CROWD:
        return crowd_detail(project, part);
    case ELEMENT_AT:
        return moment_detail(part);
    case ELEMENT_GAIT:
    case ELEMENT_TALLY:
        return g_strdup(element_noun(part->element));
    default:
        return g_strdup("");
    }
}

char *scenario_title(const Project *project, const char *id)
{
    return name_words(address_named(project, (Address){ELEMENT_SCENARIO, .id = id}), id);
}
