/* Puts names into a copy of each part of an answer, and has the command line's wording tell it. */
#include "editor/model/play/why_words.h"

#include "compiler/model/behaviour.h"
#include "compiler/model/origin.h"
#include "compiler/source/text.h"
#include "editor/model/labels.h"
#include "editor/model/sentence/sentence.h"
#include "playtest/sim/text.h"

#include <glib/gi18n.h>

/* How the compiler words the requirement that it makes of a line's speakers. */
#define SPEAKERS "the speaker is one of: "

/* These two pass a null id through. */
static const char *name_of(Glossary glossary, const char *id)
{
    const TraceEntity *entity = metadata_entity_called(glossary.metadata, id);
    return entity ? entity->name : id;
}

static const char *title_of(Glossary glossary, const char *id)
{
    return id ? metadata_title(glossary.metadata, id) : NULL;
}

static char *as_sentence(char *clause)
{
    char *sentence = capitalised(clause);
    g_free(clause);
    return sentence;
}

/* ---- Definitions ---------------------------------------------------------------------------- */

static const Named *find_definition(const Project *project, const char *kind, const char *id)
{
    Element element = strcmp(kind, "line") == 0 ? ELEMENT_OPTION : element_named(kind);
    return element < ELEMENT_COUNT ? address_named(project, (Address){element, .id = id}) : NULL;
}

static const Node *find_among(const GArray *criteria, const char *text)
{
    for (guint i = 0; criteria && i < criteria->len; i++) {
        if (strcmp(g_array_index(criteria, Criterion, i).text, text) == 0) {
            return g_array_index(criteria, Criterion, i).node;
        }
    }
    return NULL;
}

static const Node *find_criterion(const Named *named, const char *text)
{
    Element element = named && named->node ? named->node->element : ELEMENT_COUNT;
    if (element == ELEMENT_OPTION) {
        return find_among(((const Option *)named)->criteria, text);
    }
    if (element != ELEMENT_ACTION && element != ELEMENT_GOAL && element != ELEMENT_ROUTINE) {
        return NULL;
    }
    const Node *node = find_among(((const Behaviour *)named)->criteria, text);
    return node ? node : find_among(((const Behaviour *)named)->wants, text);
}

const Node *find_traced(const Project *project, const char *kind, const char *id,
                        const char *criterion)
{
    const Named *named = find_definition(project, kind, id);
    const Node *node = criterion ? find_criterion(named, criterion) : NULL;
    return node || !named ? node : named->node;
}

/* ---- The decision --------------------------------------------------------------------------- */

char *headline_words(Glossary glossary, const Answer *answer)
{
    Answer named = *answer;
    named.character = name_of(glossary, answer->character);
    named.action = title_of(glossary, answer->action);
    named.target = name_of(glossary, answer->target);
    named.cause = title_of(glossary, answer->cause);
    named.doing = title_of(glossary, answer->doing);
    if (answer->kind == ANSWER_SAID && answer->action) {
        NumberText time = clock_text(answer->time);
        return named.cause
                   ? g_strdup_printf(_("At %s %s picked this line, prompted by \u201c%s\u201d."),
                                     time.text, named.character, named.cause)
                   : g_strdup_printf(_("At %s %s picked this line."), time.text, named.character);
    }
    const char *pattern =
        answer->action ? g_hash_table_lookup(glossary.metadata->phrases, answer->action) : NULL;
    g_autofree char *phrase = pattern ? fill_names(pattern, named.character, named.target) : NULL;
    named.phrase = phrase ? phrase : answer->phrase;
    return headline_text(&named);
}

GPtrArray *notes_words(Glossary glossary, const Answer *answer)
{
    Answer named = *answer;
    LostContest lost = answer->lost ? *answer->lost : (LostContest){0};
    lost.action = title_of(glossary, lost.action);
    lost.target = name_of(glossary, lost.target);
    lost.winner = name_of(glossary, lost.winner);
    named.character = name_of(glossary, answer->character);
    named.lost = answer->lost ? &lost : NULL;
    return answer_notes(&named);
}

char *candidate_words(Glossary glossary, const Candidate *candidate)
{
    const char *target = name_of(glossary, candidate->target);
    const Option *option =
        strcmp(candidate->kind, "line") == 0
            ? (const Option *)find_definition(glossary.project, "line", candidate->id)
            : NULL;
    if (option && option->line && *option->line->text) {
        GString *text = g_string_new(NULL);
        g_string_printf(text, _("\u201c%s\u201d"), option->line->text);
        g_string_replace(text, placeholder_of(NAMES_TARGET), target ? target : _("someone"), 0);
        g_string_replace(text, placeholder_of(NAMES_ABOUT), "\u2026", 0);
        return g_string_free(text, false);
    }
    return as_sentence(
        g_strconcat(title_of(glossary, candidate->id), target ? " \u2192 " : NULL, target, NULL));
}

bool is_line_of_others(const Candidate *candidate)
{
    return candidate->weakest && g_str_has_prefix(candidate->weakest->text, SPEAKERS);
}

/* ---- Reasons -------------------------------------------------------------------------------- */

static char *speakers_words(Glossary glossary, const char *list)
{
    g_auto(GStrv) ids = split_words(list, ",");
    g_autoptr(GString) names = g_string_new(NULL);
    for (char **id = ids; *id; id++) {
        g_string_append_printf(names, "%s%s", id == ids ? "" : _(" or "), name_of(glossary, *id));
    }
    return g_strdup_printf(_("the speaker is %s"), names->str);
}

/* A criterion that has a name is traced by that, and any other by its expression. */
static char *criterion_words(Glossary glossary, const Candidate *candidate, const Reason *reason)
{
    const Named *owner = find_definition(glossary.project, candidate->kind, candidate->id);
    const Node *node = find_criterion(owner, reason->text);
    if (g_str_has_prefix(reason->text, SPEAKERS)) {
        return speakers_words(glossary, reason->text + strlen(SPEAKERS));
    }
    if (strcmp(reason->kind, "step") == 0 || strcmp(reason->kind, "input") == 0) {
        return g_strdup(title_of(glossary, reason->text));
    }
    bool is_expression = node && strcmp(node_text(node, FIELD_NAME, ""), reason->text) != 0;
    return is_expression ? expression_words(glossary.project, node, reason->text)
                         : g_strdup(reason->text);
}

char *reason_words(Glossary glossary, const Candidate *candidate, const Reason *reason)
{
    g_autofree char *words = criterion_words(glossary, candidate, reason);
    Reason named = *reason;
    named.text = words;
    named.target = name_of(glossary, reason->target);
    return strcmp(reason->kind, "requirement") == 0 ? capitalised(words)
                                                    : as_sentence(reason_text(&named));
}

GPtrArray *parts_words(Glossary glossary, const Reason *reason)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH (const TraitPart, part, reason->parts) {
        TraitPart *named = g_memdup2(part, sizeof *part);
        const Named *status = find_definition(glossary.project, "status", part->trait);
        g_ptr_array_add(names, name_words(NULL, title_of(glossary, part->name)));
        named->trait = status ? named_title(status) : title_of(glossary, part->trait);
        named->name = names->pdata[part_at];
        named->by = name_of(glossary, part->by);
        g_ptr_array_add(parts, named);
    }
    GPtrArray *texts = parts_texts(&(Reason){.parts = parts});
    for (guint i = 0; i < texts->len; i++) {
        texts->pdata[i] = as_sentence(texts->pdata[i]);
    }
    return texts;
}

char *change_words(Glossary glossary, const TraitChange *change)
{
    TraitChange named = *change;
    named.trait = title_of(glossary, change->trait);
    named.owner = name_of(glossary, change->owner);
    named.other = name_of(glossary, change->other);
    named.cause = title_of(glossary, change->cause);
    named.from_name = metadata_value_name(glossary.metadata, change->trait, change->from);
    named.to_name = metadata_value_name(glossary.metadata, change->trait, change->to);
    return as_sentence(change_text(&named));
}

char *memory_words(Glossary glossary, const PerceivedEvent *perceived)
{
    g_autofree char *text = perceived_event_text(
        &(PerceivedEvent){title_of(glossary, perceived->event), name_of(glossary, perceived->actor),
                          name_of(glossary, perceived->target),
                          name_of(glossary, perceived->teller), perceived->time});
    return g_strdup_printf(_("Knew of %s"), text);
}
