/* Makes titles for the parts of a scenario from their attributes. */
#include "editor/model/scenario_labels.h"
#include "compiler/model/scenario.h"
#include "compiler/source/text.h"
#include "editor/model/labels.h"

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

static char *moment_title(const Node *moment)
{
    const Node *cue = moment->first_child;
    while (cue && cue->element == ELEMENT_NOTE) {
        cue = cue->next;
    }
    const char *story = node_text(moment, FIELD_STORY, "");
    if (*story || !cue) {
        return g_strdup(*story ? story : "Nothing yet");
    }
    g_autofree char *first = brief_text(cue);
    return g_strconcat(first, cue->next ? ", \u2026" : "", NULL);
}

char *part_title(const Project *project, const Node *part)
{
    const char *id = node_text(part, field_named(part->element, "id"), NULL);
    const char *title = node_text(part, FIELD_NAME, id);
    if (!title && part->element == ELEMENT_SPAWN) {
        const Named *who = address_named(
            project, (Address){ELEMENT_CHARACTER, .id = node_text(part, FIELD_SPAWN_WHO, NULL)});
        title = who && who->name ? who->name : spawn_id(part);
    }
    if (title || part->element == ELEMENT_WALL) {
        return g_strdup(title ? title : "Wall");
    }
    return part->element == ELEMENT_AT ? moment_title(part)
           : part->attribute_count > 0 ? node_summary(part)
                                       : g_strdup(element_noun(part->element));
}

char *part_detail(const Node *part)
{
    const char *place = node_text(part, FIELD_PLACE, NULL);
    const char *every = node_text(part, FIELD_EVERY, NULL);
    bool has_position = node_written(part, FIELD_X) || node_written(part, FIELD_Y);
    switch (part->element) {
    case ELEMENT_SPAWN:
        return place ? g_strconcat("in ", place, NULL) : g_strdup(has_position ? "" : "nowhere");
    case ELEMENT_CROWD:
        return g_strdup_printf(
            "%s of %s", node_text(part, FIELD_HEADCOUNT, "?"),
            node_text(part, FIELD_POPULATION, node_text(part, FIELD_SPAWN_WHO, "?")));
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
