/* Words a scenario's expectations and cues, and lists whom they may be about. */
#include "compiler/model/origin.h"
#include "compiler/source/text.h"
#include "editor/model/sentence/private.h"

#include <glib/gi18n.h>

/* What a field that names spawns means when it is left out. Null if it is needed. */
static const char *absence_words(const Voice *voice, Field field)
{
    if (field == FIELD_WHO) {
        return voice->has_self ? _("each of them") : NULL;
    }
    return field == FIELD_FORCE_TARGET ? _("nobody") : _("anyone");
}

static void add_spawns(Sentence *sentence, const char *before, Field field)
{
    const char *absence = absence_words(&sentence->voice, field);
    add_words(sentence, before, -1);
    if (*written_text(sentence, field)) {
        add_field(sentence, field, "");
    } else {
        add_piece(sentence, (Piece){PIECE_ID, g_strdup(absence ? absence : _("choose whom\u2026")),
                                    field, .is_missing = !absence});
    }
}

static void add_if_written(Sentence *sentence, const char *before, Field field)
{
    if (*written_text(sentence, field)) {
        add_words(sentence, before, -1);
        add_field(sentence, field, "");
    }
}

/* Times and counts stay in the form below. */
void add_expectation(Sentence *sentence)
{
    const Node *node = sentence->voice.node;
    if (node_written(node, FIELD_CLAIM)) {
        add_field(sentence, FIELD_HOLDS_WHEN, "end");
        add_words(sentence, ",", -1);
        add_field(sentence, FIELD_CLAIM, "");
    } else {
        bool is_never = node_written(node, FIELD_NEVER) != NULL;
        add_field(sentence, is_never ? FIELD_NEVER : FIELD_HAPPENS, "");
        add_words(sentence, is_never ? _("never happens") : _("happens"), -1);
        add_spawns(sentence, _(", by"), FIELD_BY);
        add_spawns(sentence, _("to"), FIELD_DONE_TO);
        add_if_written(sentence, _(", counted only if"), FIELD_IF);
    }
    add_if_written(sentence, _(", for each one where"), FIELD_EACH_ENTITY);
}

void add_forcing(Sentence *sentence)
{
    add_spawns(sentence, _("have"), FIELD_WHO);
    add_words(sentence, _("start"), -1);
    add_field(sentence, FIELD_ACTION, "");
    add_spawns(sentence, _(", aimed at"), FIELD_FORCE_TARGET);
}

void add_despawning(Sentence *sentence)
{
    add_spawns(sentence, _("take"), FIELD_WHO);
    add_words(sentence, _("out of the scenario"), -1);
}

static void offer_spawns_under(Picking *picking, const Node *node, GHashTable *offered)
{
    bool is_crowd = node->element == ELEMENT_CROWD && picking->piece->field != FIELD_FORCE_TARGET;
    const char *id = is_crowd || node->element == ELEMENT_SPAWN ? spawn_id(node) : NULL;
    if (id && g_hash_table_add(offered, (void *)id)) {
        add_replacement(picking, subject_words(picking->voice, id, CASE_OBJECT), id, id);
    }
    for (const Node *child = node->first_child; child; child = child->next) {
        offer_spawns_under(picking, child, offered);
    }
}

void offer_spawns(Picking *picking)
{
    Field field = picking->piece->field;
    const char *absence = absence_words(picking->voice, field);
    if (absence) {
        Pick *pick = add_pick(picking, g_strdup(absence), NULL);
        pick_set(pick, field, NULL);
        pick->is_current = !*written_text(picking->sentence, field);
    }
    g_autoptr(GHashTable) offered = id_table_new();
    g_autoptr(GPtrArray) parts =
        picking->voice->scenario ? scenario_nodes(picking->voice->scenario) : g_ptr_array_new();
    FOR_EACH (const Node, part, parts) {
        offer_spawns_under(picking, part, offered);
    }
}
