/* Makes titles for the parts of a scenario from their attributes. */
#include "editor/model/scenario_labels.h"
#include "compiler/model/scenario.h"
#include "compiler/source/text.h"
#include "editor/model/cast/values.h"
#include "editor/model/labels.h"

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

/* Returns the attribute in words: the name of what it names, if that has one. */
static const char *name_of(const Project *project, const Node *node, Field field, Element element)
{
    const char *id = node_text(node, field, NULL);
    const Named *named = id ? address_named(project, (Address){element, .id = id}) : NULL;
    if (named && element == ELEMENT_TRAIT) {
        return trait_title((const Trait *)named);
    }
    return named ? named_title(named) : id ? id : _("someone");
}

static const char *who_of(const Project *project, const Node *node, Field field)
{
    return name_of(project, node, field, ELEMENT_CHARACTER);
}

static char *cue_sentence(const Project *project, const Node *cue)
{
    const char *who =
        who_of(project, cue, cue->element == ELEMENT_SPAWN ? FIELD_SPAWN_WHO : FIELD_WHO);
    const char *trait = name_of(project, cue, FIELD_EFFECT_TO, ELEMENT_TRAIT);
    const char *place = node_text(cue, FIELD_DESTINATION, NULL);
    const char *sum = node_text(cue, FIELD_ADD, NULL);
    switch (cue->element) {
    case ELEMENT_EMIT:
        return g_strdup_printf(_("%s happens"), name_of(project, cue, FIELD_EVENT, ELEMENT_EVENT));
    case ELEMENT_SPAWN:
        return g_strdup_printf(_("%s arrives"), who);
    case ELEMENT_CROWD:
        return g_strdup(_("A crowd arrives"));
    case ELEMENT_MOVE:
        return place ? g_strdup_printf(_("%s goes to %s"), who, place)
                     : g_strdup_printf(_("%s moves"), who);
    case ELEMENT_DESPAWN:
        return g_strdup_printf(_("%s leaves"), who);
    case ELEMENT_FORCE:
        return g_strdup_printf(_("%s must %s"), who,
                               name_of(project, cue, FIELD_ACTION, ELEMENT_ACTION));
    case ELEMENT_SKIP:
        return g_strdup_printf(_("Time skips by %s"), node_text(cue, FIELD_SKIP_LENGTH, "0"));
    case ELEMENT_EFFECT:
        return sum ? g_strdup_printf(_("%s changes by %s"), trait, sum)
                   : g_strdup_printf(_("%s becomes %s"), trait, node_text(cue, FIELD_ASSIGN, "?"));
    default:
        return brief_text(cue);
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
    if (!is_never && !node_written(part, FIELD_HAPPENS)) {
        return g_strdup(node_text(part, FIELD_CLAIM, _("Nothing yet")));
    }
    const char *what =
        name_of(project, part, is_never ? FIELD_NEVER : FIELD_HAPPENS, ELEMENT_EVENT);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, is_never ? _("%s never happens") : _("%s happens"), what);
    if (node_written(part, FIELD_BY)) {
        g_string_append_printf(text, _(", by %s"), who_of(project, part, FIELD_BY));
    }
    if (node_written(part, FIELD_DONE_TO)) {
        g_string_append_printf(text, _(", to %s"), who_of(project, part, FIELD_DONE_TO));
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
        return g_strdup(title ? title : "Wall");
    }
    return part->element == ELEMENT_AT ? moment_title(project, part)
           : part->attribute_count > 0 ? node_summary(part)
                                       : g_strdup(element_noun(part->element));
}

char *part_detail(const Project *project, const Node *part)
{
    const char *place = node_text(part, FIELD_PLACE, NULL);
    const char *every = node_text(part, FIELD_EVERY, NULL);
    bool has_position = node_written(part, FIELD_X) || node_written(part, FIELD_Y);
    switch (part->element) {
    case ELEMENT_SPAWN:
        return place ? g_strconcat("in ", place, NULL) : g_strdup(has_position ? "" : "nowhere");
    case ELEMENT_CROWD:
        return g_strdup_printf("%s of %s", node_text(part, FIELD_HEADCOUNT, "?"),
                               node_written(part, FIELD_POPULATION)
                                   ? name_of(project, part, FIELD_POPULATION, ELEMENT_POPULATION)
                                   : who_of(project, part, FIELD_SPAWN_WHO));
    case ELEMENT_AT:
        return g_strconcat(node_text(part, FIELD_TIME, "0"), every ? ", every " : NULL, every,
                           NULL);
    case ELEMENT_GAIT:
    case ELEMENT_TALLY:
        return g_strdup(element_spec(part->element)->name);
    default:
        return g_strdup("");
    }
}
