/* Lists the picks for names, subjects and keywords, and searches all picks. */
#include "compiler/expr/curves.h"
#include "compiler/model/behaviour.h"
#include "compiler/source/number.h"
#include "compiler/source/text.h"
#include "editor/model/behaviour/table_rows.h"
#include "editor/model/labels.h"
#include "editor/model/sentence/private.h"
#include "editor/model/snapshot.h"

#include <glib/gi18n.h>

/* Anyone in the cast can be named, but listing all their traits would bury the rest. */
enum { MOST_NAMED_IN_SEARCH = 3 };

Pick *add_pick(Picking *picking, char *text, const char *detail)
{
    Pick *pick = g_new(Pick, 1);
    *pick = (Pick){.detail = detail, .group = picking->group, .change = {.kind = CHANGE_FIELDS}};
    pick->text = text;
    g_ptr_array_add(picking->picks, pick);
    return pick;
}

void pick_set(Pick *pick, Field field, char *text)
{
    Setting *setting = pick->change.settings;
    while (setting->field) {
        setting++;
    }
    *setting = (Setting){field, g_steal_pointer(&text)};
}

static void pick_free(void *data)
{
    Pick *pick = data;
    for (int i = 0; i < MOST_SETTINGS; i++) {
        g_free((char *)pick->change.settings[i].text);
    }
    address_clear(&pick->change.creates);
    g_free(pick->text);
    g_free(pick);
}

char *spliced(const Picking *picking, Stretch stretch, const char *spelling)
{
    const char *old = written_text(picking->sentence, picking->piece->field);
    /* `not(x)` and `(a)and(b)` need no spaces, but a name in place of the brackets does. */
    bool needs_gap = *spelling && stretch.start > 0 && g_ascii_isalnum(old[stretch.start - 1]) &&
                     *spelling != ' ';
    bool needs_end = g_ascii_isalnum(old[stretch.end]) && !g_str_has_suffix(spelling, " ") &&
                     (*spelling || (stretch.start > 0 && g_ascii_isalnum(old[stretch.start - 1])));
    return g_strdup_printf("%.*s%s%s%s%s", (int)stretch.start, old, needs_gap ? " " : "", spelling,
                           needs_end ? " " : "", old + stretch.end);
}

Pick *add_replacement(Picking *picking, char *text, const char *detail, const char *spelling)
{
    Field field = picking->piece->field;
    Pick *pick = add_pick(picking, text, detail);
    pick_set(pick, field, spliced(picking, picking->piece->stretch, spelling));
    pick->is_current =
        same_id(pick->change.settings[0].text, written_text(picking->sentence, field));
    return pick;
}

/* ---- Names ---------------------------------------------------------------------------------- */

/* Returns the ids of one kind of definition, or of tags. */
static GPtrArray *list_ids(const Project *project, Element kind)
{
    GPtrArray *ids = g_ptr_array_new();
    if (kind == ELEMENT_TAG) {
        g_autoptr(GList) tags =
            g_list_sort(g_hash_table_get_keys(project->tags), (GCompareFunc)g_ascii_strcasecmp);
        for (const GList *tag = tags; tag; tag = tag->next) {
            g_ptr_array_add(ids, tag->data);
        }
    } else if (registry_of(project, kind)) {
        FOR_EACH (const Named, named, registry_of(project, kind)->list) {
            g_ptr_array_add(ids, (void *)named->id);
        }
    }
    return ids;
}

/* Offers to define what the user has typed, and to use it at once. */
static Pick *offer_creation(Picking *picking, Element kind)
{
    g_autofree char *id = g_strdelimit(g_strdup(picking->search), " ", '_');
    g_autofree char *fault = check_new_id(picking->voice->project, kind, id);
    bool is_tag = g_hash_table_contains(picking->voice->project->tags, id);
    if (fault || is_tag || kind == ELEMENT_TRAIT || !is_identifier(id)) {
        return NULL;
    }
    Pick *pick = add_replacement(
        picking,
        g_strdup_printf(_("Create the %s \u201c%s\u201d"), element_noun(kind), picking->search),
        NULL, id);
    address_keep(&pick->change.creates, (Address){kind, .id = id});
    pick->change.other = kind == ELEMENT_CHOICE ? BLANK_LINE : NULL;
    return pick;
}

static void offer_named(Picking *picking, Element kind)
{
    const Project *project = picking->voice->project;
    g_autoptr(GPtrArray) ids = list_ids(project, kind);
    picking->group = kind == ELEMENT_TAG ? _("Tags") : NULL;
    FOR_EACH (const char, id, ids) {
        const Named *named = address_named(project, (Address){kind, .id = id});
        if (is_identifier(id)) {
            add_replacement(picking, name_words(named, id), id, id);
        }
    }
}

static void offer_subjects(Picking *picking)
{
    FOR_EACH (const char, subject, picking->subjects) {
        add_replacement(picking, subject_words(picking->voice, subject, CASE_OBJECT), subject,
                        subject);
    }
}

static void offer_cast(Picking *picking)
{
    picking->group = _("The cast");
    FOR_EACH (const Character, character, picking->voice->project->characters.list) {
        const char *id = character->named.id;
        if (!character->is_archetype && is_identifier(id) && !picking->voice->scenario &&
            !g_ptr_array_find(picking->subjects, id, NULL)) {
            add_replacement(picking, name_words(&character->named, NULL), id, id);
        }
    }
}

static void offer_holders(Picking *picking)
{
    const Voice *voice = picking->voice;
    Field field = picking->piece->field;
    if (!is_about_tie_status(voice) || (field != FIELD_APPLY_TO && field != FIELD_REMOVE_FROM)) {
        offer_subjects(picking);
        offer_cast(picking);
        return;
    }
    FOR_EACH (const char, who, picking->subjects) {
        FOR_EACH (const char, other, picking->subjects) {
            g_autofree char *tie = g_strdup_printf("tie(%s, %s)", who, other);
            if (who != other) {
                add_replacement(picking, holder_words(voice, tie, CASE_OBJECT), NULL, tie);
            }
        }
    }
}

static void offer_options(Picking *picking)
{
    FOR_EACH (const Choice, choice, picking->voice->project->choices.list) {
        picking->group = named_title(&choice->named);
        FOR_EACH (const Named, option, choice->options) {
            if (option->id) {
                add_replacement(picking, name_words(option, NULL), option->id, option->id);
            }
        }
    }
}

static void offer_names(Picking *picking)
{
    NameKind names = picking->piece->names;
    Element kind = kind_of_name(names);
    if (names == NAME_OPTION) {
        offer_options(picking);
    } else if (names == NAME_ENTITY_WORD) {
        offer_subjects(picking);
        offer_named(picking, ELEMENT_TAG);
        offer_named(picking, ELEMENT_CHARACTER);
        offer_creation(picking, ELEMENT_TAG);
    } else if (kind == ELEMENT_TRAIT) {
        offer_values(picking);
    } else if (kind != ELEMENT_COUNT) {
        offer_named(picking, kind);
        if (kind == ELEMENT_EVENT || kind == ELEMENT_ACTION) {
            offer_named(picking, ELEMENT_TAG);
        }
        offer_creation(picking, kind);
    }
}

/* A rule follows an event or waits for a condition. Its condition is kept from one to the other. */
static void follow_event(const Picking *picking, Pick *pick)
{
    const char *when = written_text(picking->sentence, FIELD_WHEN);
    if (pick && *when && !*written_text(picking->sentence, FIELD_ON)) {
        pick_set(pick, FIELD_WHEN, NULL);
        pick_set(pick, FIELD_IF, same_id(when, "true") ? NULL : g_strdup(when));
    }
}

static void offer_trigger(Picking *picking)
{
    const char *condition = written_text(picking->sentence, FIELD_IF);
    if (*written_text(picking->sentence, FIELD_WHEN)) {
        return;
    }
    picking->group = _("With no event");
    Pick *pick = add_pick(picking, g_strdup(_("a condition turns true")), NULL);
    pick_set(pick, FIELD_WHEN, g_strdup(*condition ? condition : "true"));
    pick_set(pick, FIELD_ON, NULL);
    pick_set(pick, FIELD_AS, NULL);
    pick_set(pick, FIELD_IF, NULL);
}

static bool suits_status(const Picking *picking, const char *id)
{
    const Trait *trait = find_trait(picking->voice->project, NULL, id);
    return trait->named.taken &&
           trait->model->scope ==
               (mien_scope)node_number(picking->voice->node->parent, FIELD_STATUS_SCOPE);
}

static void offer_ids(Picking *picking)
{
    Field field = picking->piece->field;
    const Element *kinds = field_type(field) == VALUE_ACTION
                               ? (const Element[]){ELEMENT_ACTION, ELEMENT_COUNT}
                               : field_named_kinds(field);
    if (*kinds == ELEMENT_SPAWN) {
        offer_spawns(picking);
    }
    for (const Element *kind = kinds; *kind != ELEMENT_COUNT; kind++) {
        g_autoptr(GPtrArray) ids = list_ids(picking->voice->project, *kind);
        picking->group = *kind == ELEMENT_TAG ? _("Tags") : NULL;
        FOR_EACH (const char, id, ids) {
            if (*kind == ELEMENT_TRAIT ? suits_status(picking, id) : !strchr(id, '#')) {
                follow_event(picking,
                             add_replacement(picking, id_words(picking->voice, field, id), id, id));
            }
        }
    }
    if (field == FIELD_ON) {
        offer_trigger(picking);
    }
    follow_event(picking, *kinds == ELEMENT_SPAWN ? NULL : offer_creation(picking, *kinds));
}

/* ---- Keywords ------------------------------------------------------------------------------- */

static char *spell_keywords(Field field, unsigned bits)
{
    const char *const *keywords = field_spec(field)->keywords;
    GString *text = g_string_new(NULL);
    for (unsigned i = 0; keywords[i]; i++) {
        if (bits >> i & 1) {
            g_string_append_printf(text, "%s%s", text->len ? " " : "", keywords[i]);
        }
    }
    return g_string_free(text, false);
}

/* A field that takes several keywords offers each alone, and then to add or drop each. */
static void offer_keywords(Picking *picking)
{
    Field field = picking->piece->field;
    const char *const *keywords = field_spec(field)->keywords;
    unsigned bits = (unsigned)node_number(picking->voice->node, field);
    for (unsigned i = 0; keywords && keywords[i]; i++) {
        add_replacement(picking, keyword_words(picking->voice, field, keywords[i]), NULL,
                        keywords[i]);
    }
    picking->group = _("Several");
    for (unsigned i = 0; keywords && field_type(field) == VALUE_KEYWORDS && keywords[i]; i++) {
        g_autofree char *words = keyword_words(picking->voice, field, keywords[i]);
        g_autofree char *spelling = spell_keywords(field, bits ^ 1U << i);
        if (*spelling) {
            add_replacement(
                picking, g_strdup_printf(bits >> i & 1 ? _("but not %s") : _("and also %s"), words),
                NULL, spelling);
        }
    }
}

static void offer_verbs(Picking *picking)
{
    Field present = picking->piece->field;
    for (Field field = FIELD_ADD; field <= FIELD_ASSIGN; field++) {
        Pick *pick = add_pick(picking, g_strdup(field == FIELD_ADD ? _("change") : _("set")),
                              field == FIELD_ADD ? _("by an amount") : _("to a value"));
        pick_set(pick, field, g_strdup(written_text(picking->sentence, present)));
        pick->is_current = field == present;
    }
}

static void set_number(Pick *pick, Field field, double value)
{
    pick_set(pick, field,
             value == field_spec(field)->fallback ? NULL : g_strdup(number_text(value).text));
}

static void offer_leanings(Picking *picking)
{
    const Node *node = picking->voice->node;
    int present = curve_leaning(node);
    mien_shape shape = curve_shape(node);
    for (int leaning = 1; leaning >= -1; leaning -= 2) {
        Pick *pick =
            add_pick(picking, g_strdup(leaning > 0 ? _("more likely") : _("less likely")), NULL);
        pick->is_current = leaning == present;
        if (present == 0) {
            pick_set(pick, FIELD_CURVE, NULL);
            set_number(pick, FIELD_FROM, leaning < 0);
            set_number(pick, FIELD_TO, leaning > 0);
        } else if (leaning != present && shape == MIEN_LOGISTIC) {
            set_number(pick, FIELD_STEEPNESS, -node_number(node, FIELD_STEEPNESS));
        } else if (leaning != present) {
            Field first = shape == MIEN_STEP ? FIELD_LOW : FIELD_FROM;
            Field second = shape == MIEN_STEP ? FIELD_HIGH : FIELD_TO;
            set_number(pick, first, node_number(node, second));
            set_number(pick, second, node_number(node, first));
        }
    }
}

/* ---- Rules ---------------------------------------------------------------------------------- */

/* `test` takes the place of the rule's opening test of its actor. It may be null. */
static char *with_doer(const SyntaxTree *tree, const char *test)
{
    const Syntax *doer = find_doer(tree);
    const Syntax *join = tree->root;
    while (doer && join != doer && join->operand != doer) {
        join = join->operand;
    }
    const char *rest = !doer ? tree->text : join == doer ? "" : doer->next->start;
    if (!test || !*rest) {
        return g_strdup(test ? test : rest);
    }
    bool needs_brackets = !doer && tree->root && tree->root->opcode == MIEN_OP_MAX;
    return g_strdup_printf(needs_brackets ? "%s and (%s)" : "%s and %s", test, rest);
}

static void offer_doer(Picking *picking, const SyntaxTree *tree, const char *word, bool is_negated)
{
    g_autofree char *test =
        word ? g_strconcat("actor is ", is_negated ? "not " : "", word, NULL) : NULL;
    Pick *pick = add_pick(
        picking, word ? doer_words(picking->voice, word, is_negated) : g_strdup(_("someone")),
        word);
    pick_set(pick, FIELD_IF, with_doer(tree, test));
    pick->is_current = strcmp(pick->text, picking->piece->text) == 0;
}

static void offer_doers(Picking *picking)
{
    g_autoptr(SyntaxTree) tree = parse_field(picking->sentence, FIELD_IF);
    offer_doer(picking, tree, NULL, false);
    offer_doer(picking, tree, "self", true);
    const Event *event = picking->voice->event;
    if (event && node_number(event->named.node, FIELD_ANONYMOUS) != 0) {
        offer_doer(picking, tree, "nobody", true);
        offer_doer(picking, tree, "nobody", false);
    }
    for (int are_tags = 1; are_tags >= 0; are_tags--) {
        g_autoptr(GPtrArray) ids =
            list_ids(picking->voice->project, are_tags ? ELEMENT_TAG : ELEMENT_CHARACTER);
        picking->group = are_tags ? _("Tags") : _("The cast");
        FOR_EACH (const char, id, ids) {
            if (is_identifier(id)) {
                offer_doer(picking, tree, id, false);
            }
        }
    }
}

static void offer_more_events(Picking *picking)
{
    const char *on = written_text(picking->sentence, FIELD_ON);
    g_auto(GStrv) present = split_words(on, ",");
    picking->group = _("Other events");
    FOR_EACH (const Named, event, picking->voice->project->events.list) {
        if (*on && !has_word(present, event->id)) {
            g_autofree char *words = id_words(picking->voice, FIELD_ON, event->id);
            pick_set(add_pick(picking, g_strdup_printf(_("or %s"), words), event->id), FIELD_ON,
                     g_strjoin(" ", on, event->id, NULL));
        }
    }
}

static const char *starter_of(const Picking *picking, const Ending *ending)
{
    const Node *node = picking->voice->node;
    bool in_action = node->parent->element == ELEMENT_ACTION;
    if (((ending->field == FIELD_MOMENT || ending->field == FIELD_THROUGHOUT) && !in_action) ||
        (ending->field == FIELD_BOTH && !(in_action && picking->voice->has_target))) {
        return NULL;
    }
    if (!ending->starter) {
        return list_item(picking->subjects, picking->subjects->len > 1);
    }
    if (*ending->starter) {
        return ending->starter;
    }
    const Registry *kind = registry_of(picking->voice->project, *field_named_kinds(ending->field));
    const Named *first = list_item(kind->list, 0);
    return first ? first->id : NULL;
}

static void offer_endings(Picking *picking)
{
    const Node *node = picking->voice->node;
    picking->group = _("Details");
    for (const Field *field = element_spec(node->element)->fields; *field; field++) {
        const Ending *ending = picking->sentence->tells[*field] ? NULL : find_ending(*field);
        const char *starter = ending ? starter_of(picking, ending) : NULL;
        if (starter) {
            pick_set(add_pick(picking, g_strdup(_(ending->offer)), NULL), *field,
                     g_strdup(starter));
        }
    }
}

/* ---- Searching ------------------------------------------------------------------------------ */

static void offer_additions(Picking *picking)
{
    offer_endings(picking);
    offer_conditions(picking);
    offer_more_events(picking);
}

static void offer_operands(Picking *picking)
{
    if (field_is_condition(picking->piece->field) && picking->piece->kind == PIECE_CODE) {
        offer_conditions(picking);
    } else {
        offer_numbers(picking);
        offer_values(picking);
    }
}

static void offer_is(Picking *picking)
{
    add_replacement(picking, g_strdup(_("is")), NULL, "is");
    add_replacement(picking, g_strdup(_("is not")), NULL, "is not");
}

static void offer_text(Picking *picking)
{
    if (*picking->search) {
        add_replacement(picking, g_strdup(picking->search), NULL, picking->search);
    }
}

static const struct {
    void (*offer)(Picking *picking);
    const char *help; /* or null for the meaning of the piece's field */
} kinds[] = {
    [PIECE_NUMBER] = {offer_operands, N_("Type a number, or choose a trait to take it from.")},
    [PIECE_VALUE] = {offer_operands, N_("Choose a trait, or type a number.")},
    [PIECE_CONDITION] = {offer_conditions, N_("Choose what must be true.")},
    [PIECE_OPERATOR] = {offer_operators, N_("Choose how the two sides are joined.")},
    [PIECE_IS] = {offer_is, N_("Choose whether the two must match.")},
    [PIECE_NOT] = {NULL, N_("This reverses what follows it.")},
    [PIECE_DEGREE] = {offer_degrees,
                      N_("Choose how much the trait matters. At the end of its range, "
                         "\u201cmore\u201d adds half, and \u201cmuch more\u201d doubles.")},
    [PIECE_POLE] = {offer_poles, N_("Choose the trait that matters, by one of its ends.")},
    [PIECE_SUBJECT] = {offer_holders, N_("Choose whom this is about.")},
    [PIECE_NAME] = {offer_names, N_("Choose one, or type a name to create it.")},
    [PIECE_CODE] = {offer_operands, N_("This cannot be put in words. Mend it in its field, or "
                                       "choose something in its place.")},
    [PIECE_PLACE] = {offer_places, N_("Choose the trait to change, and whose it is.")},
    [PIECE_HOLDER] = {offer_holders, NULL},
    [PIECE_ID] = {offer_ids, N_("Choose one, or type a name to create it.")},
    [PIECE_KEYWORD] = {offer_keywords, NULL},
    [PIECE_TEXT] = {offer_text, NULL},
    [PIECE_VERB] = {offer_verbs,
                    N_("Choose whether the trait moves by an amount, or jumps to a value.")},
    [PIECE_LEANING] =
        {offer_leanings,
         N_("Choose whether this raises or lowers the score. Open the line to shape its curve.")},
    [PIECE_DOER] = {offer_doers, N_("Choose whose deeds count.")},
    [PIECE_ADD_TERM] = {offer_terms, N_("Make the amount depend on a trait, or on the event.")},
    [PIECE_ADD_CONDITION] = {offer_additions, N_("Add a condition, or another detail.")},
};

char *piece_help(const Piece *piece)
{
    const char *help = kinds[piece->kind].help;
    return help ? g_strdup(_(help)) : field_help(piece->field);
}

static void add_named_subjects(Picking *picking, char *const *words)
{
    guint most = picking->subjects->len + MOST_NAMED_IN_SEARCH;
    FOR_EACH (const Character, character, picking->voice->project->characters.list) {
        const Named *named = &character->named;
        bool is_named = has_word(words, named->id) || (named->name && has_word(words, named->name));
        if (is_named && !character->is_archetype && is_identifier(named->id) &&
            !picking->voice->scenario && picking->subjects->len < most) {
            g_ptr_array_add(picking->subjects, (void *)named->id);
        }
    }
}

enum { RANK_EXACT, RANK_ENDING, RANK_WORDS, RANK_BY_ID, RANK_CREATION, RANK_NONE };

/* `search` and `words` are case-folded. */
static int rank_of(const Pick *pick, const char *search, char *const *words)
{
    g_autofree char *text = g_utf8_casefold(pick->text, -1);
    g_autofree char *detail = g_utf8_casefold(pick->detail ? pick->detail : "", -1);
    g_autofree char *ending = g_strconcat(" ", search, NULL);
    g_autofree char *as_number = number_words(search);
    if (pick->change.creates.id) {
        return RANK_CREATION;
    }
    if (strcmp(text, as_number) == 0 || strcmp(detail, search) == 0) {
        return RANK_EXACT;
    }
    int rank = g_str_has_suffix(text, ending) ? RANK_ENDING : RANK_WORDS;
    for (; *words && rank != RANK_NONE; words++) {
        rank = strstr(text, *words) ? rank : strstr(detail, *words) ? RANK_BY_ID : RANK_NONE;
    }
    return rank;
}

static GPtrArray *best_matches(GPtrArray *picks, const char *search)
{
    g_autofree char *folded = g_utf8_casefold(search, -1);
    g_auto(GStrv) words = split_words(folded, "");
    GPtrArray *ranks[RANK_NONE + 1];
    for (int rank = 0; rank <= RANK_NONE; rank++) {
        ranks[rank] = g_ptr_array_new_with_free_func(pick_free);
    }
    gsize count = 0;
    g_autofree Pick **all = (Pick **)g_ptr_array_steal(picks, &count);
    for (gsize i = 0; i < count; i++) {
        all[i]->group = NULL;
        g_ptr_array_add(ranks[rank_of(all[i], folded, words)], all[i]);
    }
    for (int rank = 0; rank < RANK_NONE; rank++) {
        g_ptr_array_extend_and_steal(picks, ranks[rank]);
    }
    g_ptr_array_unref(ranks[RANK_NONE]);
    return picks;
}

GPtrArray *find_picks(const Sentence *sentence, const Piece *piece, const char *search)
{
    Voice within = sentence->voice;
    const Voice *voice = &within;
    within.is_listing = true;
    if (piece->over != MIEN_OVER_NOTHING) {
        within.has_memory = piece->over == MIEN_OVER_MEMORIES;
        within.has_item = !within.has_memory;
    }
    g_autofree char *copy = g_strdup(search);
    g_auto(GStrv) words = split_words(search, "'\u2019.");
    g_autoptr(GPtrArray) subjects = voice_subjects(voice);
    Picking picking = {sentence,   voice,    piece,
                       trim(copy), subjects, .picks = g_ptr_array_new_with_free_func(pick_free)};
    add_named_subjects(&picking, words);
    if (piece->cut.end > piece->cut.start) {
        pick_set(add_pick(&picking, g_strdup(_("Remove this part")), NULL), piece->field,
                 spliced(&picking, piece->cut, ""));
    }
    if (kinds[piece->kind].offer) {
        kinds[piece->kind].offer(&picking);
    }
    Address address = address_of_row(voice->project, voice->node);
    FOR_EACH (Pick, pick, picking.picks) {
        pick->change.at = address;
    }
    return *picking.search ? best_matches(picking.picks, picking.search) : picking.picks;
}
