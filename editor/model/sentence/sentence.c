/* Words each kind of element, from a pattern that says where its attributes go. */
#include "compiler/expr/curves.h"
#include "compiler/expr/lexer.h"
#include "compiler/model/behaviour.h"
#include "compiler/source/text.h"
#include "editor/model/labels.h"
#include "editor/model/sentence/private.h"

#include <glib/gi18n.h>

/* {name} is an attribute. {name=self} says whom it means when it is left out. An attribute that is
 * written and is not in the pattern follows at the end. */
static const char *const patterns[ELEMENT_COUNT] = {
    [ELEMENT_REQUIRE] = N_("only if {that}"),
    [ELEMENT_GOAL] = N_("they want it to be true that {wants}"),
    [ELEMENT_STEP] = N_("do {action}"),
    [ELEMENT_OFFER] = N_("characters can do {action} to it"),
    [ELEMENT_MODIFY] = N_("changes {trait} by {by}"),
    [ELEMENT_EMIT] = N_("make {event} happen, by {actor=self} to {target=nobody}"),
    [ELEMENT_TELL] = N_("tell {to=target} what they remember"),
    [ELEMENT_FORGET] = N_("forget what they remember"),
    [ELEMENT_GRANT] = N_("make {who=self} the {role} of {of=target}"),
    [ELEMENT_REVOKE] = N_("stop {who=self} being the {role} of {of=target}"),
    [ELEMENT_APPLY] = N_("give the status {status} to {to=self}"),
    [ELEMENT_REMOVE] = N_("take the status {status} from {from=self}"),
};

static const Ending endings[] = {
    {FIELD_ABOUT, N_("of {}"), N_("only memories of one event"), ""},
    {FIELD_ACTOR, N_("done by {}"), N_("only what one actor did"), NULL},
    {FIELD_EVENT_TARGET, N_("done to {}"), N_("only what was done to one target"), NULL},
    {FIELD_STEP_TARGET, N_("to {}"), N_("to one kind of target"), ""},
    {FIELD_EVENT_ITEM, N_(", involving {}"), N_("involving an item, or a third character"), NULL},
    {FIELD_SAY_TARGET, N_("to {}"), N_("to someone in particular"), NULL},
    {FIELD_SAY_ABOUT, N_("about {}"), N_("about someone or something"), NULL},
    {FIELD_SAY_WHO, N_(", spoken by {}"), N_("spoken by someone else"), NULL},
    {FIELD_AMOUNT, N_(", as great as {}"), N_("with an amount of its own"), "1"},
    {FIELD_RECIPIENT, N_(", known only to {}"), N_("known to only one character"), NULL},
    {FIELD_CONFIDENCE, N_(", believed {}"), N_("believed more or less"), "0.7"},
    {FIELD_STRENGTH, N_(", with the strength {}"), N_("with a strength of its own"), "1"},
    {FIELD_APPLY_LASTS, N_(", for {}"), N_("for a time of its own"), "1h"},
    {FIELD_APPLY_BY, N_(", caused by {}"), N_("caused by someone else"), NULL},
    {FIELD_EACH, N_(", for each of their {}"), N_("for each tie, memory or one in sight"), "ties"},
    {FIELD_MOMENT, N_(", when the action {}"), N_("at another moment of the action"), "start"},
    {FIELD_BOTH, N_(", {}"), N_("and the same for the partner"), "true"},
    {FIELD_THROUGHOUT, N_(", {}"), N_("and stop if that ends"), "true"},
    {FIELD_FOR, N_("as {}"), N_("for things, in place of characters"), "thing"},
};

static const struct {
    Field field;
    const char *keyword;
    const char *words;
} keywords[] = {
    {FIELD_AS, "witness", N_("witnesses")},
    {FIELD_AS, "hearer", N_("those told of it")},
    {FIELD_FOR, "character", N_("characters")},
    {FIELD_FOR, "thing", N_("things")},
    {FIELD_EACH, "perceived", N_("sightings")},
    {FIELD_MOMENT, "start", N_("starts")},
    {FIELD_MOMENT, "perform", N_("is performed")},
    {FIELD_MOMENT, "done", N_("is done")},
    {FIELD_MOMENT, "failed", N_("fails")},
    {FIELD_MOMENT, "interrupted", N_("is interrupted")},
    {FIELD_MOMENT, "refused", N_("is refused")},
    {FIELD_BOTH, "true", N_("and the same for the partner")},
    {FIELD_BOTH, "false", N_("but not for the partner")},
    {FIELD_THROUGHOUT, "true", N_("and stop if that ends")},
    {FIELD_THROUGHOUT, "false", N_("at the start")},
    {FIELD_HOLDS_WHEN, "end", N_("at the end")},
    {FIELD_HOLDS_WHEN, "always", N_("all the time")},
    {FIELD_HOLDS_WHEN, "sometime", N_("at least once")},
};

/* ---- Pieces --------------------------------------------------------------------------------- */

void add_piece(Sentence *sentence, Piece piece)
{
    piece.over = sentence->over;
    sentence->tells[piece.field] = true;
    g_array_append_val(sentence->pieces, piece);
}

void add_words(Sentence *sentence, const char *words, gssize length)
{
    g_autofree char *copy = g_strndup(words, length < 0 ? strlen(words) : (size_t)length);
    g_auto(GStrv) each = split_words(copy, "");
    for (char **word = each; *word; word++) {
        add_piece(sentence, (Piece){PIECE_WORDS, .text = g_strdup(*word)});
    }
}

const char *written_text(const Sentence *sentence, Field field)
{
    const Attribute *attribute = node_overridden(sentence->voice.node, field);
    return attribute ? attribute->text : "";
}

SyntaxTree *parse_field(const Sentence *sentence, Field field)
{
    const Voice *voice = &sentence->voice;
    return syntax_tree_new(voice->project, voice->scope, voice->node,
                           written_text(sentence, field));
}

bool field_is_condition(Field field)
{
    return field == FIELD_THAT || field == FIELD_IF || field == FIELD_WHEN ||
           field == FIELD_WANTS || field == FIELD_WHILE || field == FIELD_CLAIM ||
           field == FIELD_EACH_ENTITY;
}

const Ending *find_ending(Field field)
{
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        if (endings[i].field == field) {
            return &endings[i];
        }
    }
    return NULL;
}

/* Returns a piece for the whole of an attribute. It takes ownership of `text`. */
static Piece whole_piece(const Sentence *sentence, PieceKind kind, Field field, char *text)
{
    Stretch whole = {0, (uint32_t)strlen(written_text(sentence, field))};
    return (Piece){kind, text, field, whole,
                   .cut = field_spec(field)->required ? (Stretch){0, 0} : whole};
}

static void add_question(Sentence *sentence, PieceKind kind, Field field, const char *question)
{
    Piece piece = whole_piece(sentence, kind, field, g_strdup(question));
    piece.is_missing = true;
    piece.cut = (Stretch){0, 0};
    add_piece(sentence, piece);
}

static void add_adder(Sentence *sentence, PieceKind kind, Field field, const char *text)
{
    add_piece(sentence, (Piece){kind, g_strdup(text), .field = field});
}

/* ---- Attributes ----------------------------------------------------------------------------- */

char *keyword_words(const Voice *voice, Field field, const char *text)
{
    g_auto(GStrv) words = split_words(text, ",");
    GString *list = g_string_new(NULL);
    for (char **word = words; *word; word++) {
        g_autofree char *party = field == FIELD_AS && is_pronoun(*word)
                                     ? subject_words(voice, *word, CASE_OBJECT)
                                     : NULL;
        const char *said = party ? party : *word;
        for (size_t i = 0; i < G_N_ELEMENTS(keywords); i++) {
            bool is_it = keywords[i].field == field && same_id(keywords[i].keyword, *word);
            said = is_it ? _(keywords[i].words) : said;
        }
        const char *last_link = field == FIELD_AS ? _(" and ") : _(" or ");
        g_string_append(list, word == words ? "" : word[1] ? ", " : last_link);
        g_string_append(list, said);
    }
    return g_string_free(list, false);
}

char *id_words(const Voice *voice, Field field, const char *id)
{
    const Named *named = NULL;
    if (*field_named_kinds(field) == ELEMENT_SPAWN) {
        return subject_words(voice, id, CASE_OBJECT);
    }
    for (const Element *kind = field_named_kinds(field); !named && *kind != ELEMENT_COUNT; kind++) {
        named = address_named(voice->project, (Address){*kind, .id = id});
    }
    if (named && field_type(field) == VALUE_TRAIT) {
        const Trait *trait = (const Trait *)named;
        return reading_words(
            voice, (Reading){trait, "self", trait->model->scope == MIEN_OF_TIES ? "target" : NULL});
    }
    if (field != FIELD_ON) {
        return name_words(named, id);
    }
    g_autofree char *noun = name_words(named, id);
    if (named &&
        (named->node->element == ELEMENT_CHOICE || named->node->element == ELEMENT_OPTION)) {
        return g_strdup_printf(_("says \u201c%s\u201d"), node_text(named->node, FIELD_TEXT, noun));
    }
    char *verb = named ? event_verb(voice->project, (const Event *)named) : NULL;
    bool is_tag = !named && g_hash_table_contains(voice->project->tags, id);
    return verb ? verb
                : g_strdup_printf(is_tag ? _("does anything tagged \u201c%s\u201d")
                                         : _("causes \u201c%s\u201d"),
                                  noun);
}

bool is_about_tie_status(const Voice *voice)
{
    const Status *status = g_hash_table_lookup(voice->project->statuses.by_id,
                                               node_text(voice->node, FIELD_STATUS, ""));
    return status && status->scope == MIEN_OF_TIES;
}

char *holder_words(const Voice *voice, const char *text, Case form)
{
    g_auto(GStrv) words = split_words(text, "(,)");
    if (g_strv_length(words) != 3 || !same_id(words[0], "tie")) {
        return subject_words(voice, text, form);
    }
    g_autofree char *owner = subject_words(voice, words[1], CASE_OWNER);
    g_autofree char *other = subject_words(voice, words[2], CASE_OBJECT);
    return g_strdup_printf(_("%s tie to %s"), owner, other);
}

static void add_holder(Sentence *sentence, Field field, const char *usual)
{
    const Voice *voice = &sentence->voice;
    const char *text = written_text(sentence, field);
    bool is_of_tie =
        (field == FIELD_APPLY_TO || field == FIELD_REMOVE_FROM) && is_about_tie_status(voice);
    bool is_absent = (same_id(usual, "self") && !voice->has_self) ||
                     ((is_of_tie || same_id(usual, "target")) && !voice->has_target);
    if (!*text && is_absent && field != FIELD_ACTOR) {
        add_question(sentence, PIECE_HOLDER, field, _("choose whom\u2026"));
        return;
    }
    usual = is_absent ? "nobody" : is_of_tie ? "tie(self, target)" : usual;
    add_piece(sentence, whole_piece(sentence, PIECE_HOLDER, field,
                                    holder_words(voice, *text ? text : usual, CASE_OBJECT)));
}

/* Adds a piece for each id in a list. */
static void add_ids(Sentence *sentence, Field field)
{
    const char *text = written_text(sentence, field);
    g_auto(GStrv) ids = split_words(text, ",");
    uint32_t last_end = 0;
    for (char **id = ids; *id; id++) {
        uint32_t start = (uint32_t)(strstr(text + last_end, *id) - text);
        Stretch word = {start, start + (uint32_t)strlen(*id)};
        Stretch cut = {last_end, word.end};
        if (id == ids) {
            cut.end = id[1] ? (uint32_t)(strstr(text + word.end, id[1]) - text) : 0;
        }
        add_words(sentence, id == ids ? "" : _("or"), -1);
        add_piece(sentence, (Piece){PIECE_ID, id_words(&sentence->voice, field, *id), field, word,
                                    .cut = cut});
        last_end = word.end;
    }
}

static const Trait *changed_trait(const Sentence *sentence)
{
    const Voice *voice = &sentence->voice;
    g_autoptr(SyntaxTree) place = parse_field(sentence, FIELD_EFFECT_TO);
    const Trait *trait = trait_read_by(place, place->root);
    return trait ? trait : find_trait(voice->project, NULL, written_text(sentence, FIELD_TRAIT));
}

static void add_formula(Sentence *sentence, Field field)
{
    g_autoptr(SyntaxTree) tree = parse_field(sentence, field);
    bool is_condition = field_is_condition(field);
    bool is_change = field == FIELD_ADD || field == FIELD_ASSIGN || field == FIELD_MODIFY_BY;
    bool is_optional =
        !field_spec(field)->required && !is_change && field != FIELD_WHEN && field != FIELD_CLAIM;
    /* A new requirement is `true`, so that the project compiles while the user chooses. */
    if (!*tree->text || (is_condition && !is_optional && strcmp(tree->text, "true") == 0)) {
        add_question(sentence, is_condition ? PIECE_CONDITION : PIECE_NUMBER, field,
                     is_condition ? _("choose a condition\u2026") : _("choose an amount\u2026"));
        return;
    }
    add_expression(&(Phrase){sentence, field, tree, NULL},
                   is_change ? changed_trait(sentence) : NULL, is_optional);
    if (tree->root && is_condition && field != FIELD_IF) {
        add_adder(sentence, PIECE_ADD_CONDITION, field, "+");
    } else if (tree->root && !is_condition && !tree->root->is_condition) {
        add_adder(sentence, PIECE_ADD_TERM, field, "+");
    }
}

static void add_place(Sentence *sentence)
{
    g_autoptr(SyntaxTree) tree = parse_field(sentence, FIELD_EFFECT_TO);
    Piece piece = whole_piece(sentence, PIECE_PLACE, FIELD_EFFECT_TO, NULL);
    if (!*tree->text) {
        add_question(sentence, PIECE_PLACE, FIELD_EFFECT_TO, _("choose a trait\u2026"));
    } else if (!tree->root ||
               !add_reading(&(Phrase){sentence, FIELD_EFFECT_TO, tree, NULL}, tree->root, piece)) {
        piece.text = g_strdup(tree->text);
        add_piece(sentence, piece);
    }
}

void add_field(Sentence *sentence, Field field, const char *usual)
{
    ValueType type = field_type(field);
    const char *text = written_text(sentence, field);
    Element kind = type == VALUE_ACTION ? ELEMENT_ACTION : *field_named_kinds(field);
    if (type == VALUE_EXPRESSION) {
        add_formula(sentence, field);
    } else if (type == VALUE_SUBJECT) {
        add_holder(sentence, field, usual);
    } else if (kind != ELEMENT_COUNT && !*text) {
        g_autofree char *question = g_strdup_printf(_("choose the %s\u2026"), element_noun(kind));
        add_question(sentence, PIECE_ID, field, question);
    } else if (type == VALUE_NAMES) {
        add_ids(sentence, field);
    } else if (kind != ELEMENT_COUNT) {
        add_piece(sentence,
                  whole_piece(sentence, PIECE_ID, field, id_words(&sentence->voice, field, text)));
    } else if (type == VALUE_KEYWORD || type == VALUE_KEYWORDS || type == VALUE_BOOLEAN) {
        add_piece(sentence,
                  whole_piece(sentence, PIECE_KEYWORD, field,
                              keyword_words(&sentence->voice, field, *text ? text : usual)));
    } else {
        add_piece(sentence, whole_piece(sentence, PIECE_TEXT, field, g_strdup(text)));
    }
}

/* {} in the pattern stands for `field`. */
static void add_pattern(Sentence *sentence, const char *pattern, Field field)
{
    for (const char *open = strchr(pattern, '{'); open; open = strchr(pattern, '{')) {
        g_autofree char *inside = g_strndup(open + 1, strcspn(open + 1, "}"));
        g_auto(GStrv) parts = g_strsplit(inside, "=", 2);
        add_words(sentence, pattern, open - pattern);
        add_field(sentence, *inside ? field_named(sentence->voice.node->element, parts[0]) : field,
                  *inside && parts[1] ? parts[1] : "");
        pattern = strchr(open, '}') + 1;
    }
    add_words(sentence, pattern, -1);
}

/* Adds the attributes that the pattern left out, and lastly the condition. */
static void add_endings(Sentence *sentence)
{
    const Node *node = sentence->voice.node;
    for (const Field *field = element_spec(node->element)->fields; *field; field++) {
        const Ending *ending = find_ending(*field);
        bool is_label = *field == FIELD_NAME || *field == FIELD_SOURCE;
        if (sentence->tells[*field] || !node_written(node, *field) || *field == FIELD_IF ||
            is_label) {
            continue;
        }
        g_autofree char *label = field_label(*field);
        g_autofree char *plain = g_strdup_printf(", %s: {}", label);
        add_pattern(sentence, ending ? _(ending->pattern) : plain, *field);
    }
    if (field_named(node->element, "if")) {
        bool has_one = node_written(node, FIELD_IF) != NULL;
        add_pattern(sentence, has_one ? _(", only if {}") : "", FIELD_IF);
        add_adder(sentence, PIECE_ADD_CONDITION, FIELD_IF, has_one ? "+" : _("if\u2026"));
    }
}

/* ---- Elements with a shape of their own ----------------------------------------------------- */

const Syntax *find_doer(const SyntaxTree *tree)
{
    const Syntax *first = tree->root;
    while (first && first->kind == SYNTAX_BINARY && first->opcode == MIEN_OP_MIN) {
        first = first->operand;
    }
    bool is_test = first && first->kind == SYNTAX_NAME && first->is_condition;
    return is_test && token_is(token_at(first->start), "actor") ? first : NULL;
}

char *doer_words(const Voice *voice, const char *word, bool is_negated)
{
    if (same_id(word, "self")) {
        return g_strdup(is_negated ? _("someone else") : _("the one who reacts"));
    }
    if (same_id(word, "nobody")) {
        return g_strdup(is_negated ? _("someone known") : _("someone unknown"));
    }
    g_autofree char *who = subject_words(voice, word, CASE_OBJECT);
    bool is_tag = g_hash_table_contains(voice->project->tags, word);
    if (is_negated) {
        return g_strdup_printf(is_tag ? _("anyone not tagged \u201c%s\u201d") : _("anyone but %s"),
                               who);
    }
    return is_tag ? g_strdup_printf(_("anyone tagged \u201c%s\u201d"), who) : g_steal_pointer(&who);
}

static void add_doer(Sentence *sentence, const Syntax *doer)
{
    Piece piece = {PIECE_DOER, .field = FIELD_IF};
    if (doer) {
        Token last = token_after(token_after(token_at(doer->start)));
        bool is_negated = token_is(last, "not");
        last = is_negated ? token_after(last) : last;
        g_autofree char *word = g_strndup(last.start, last.length);
        piece.text = doer_words(&sentence->voice, word, is_negated);
    } else {
        piece.text = g_strdup(_("someone"));
    }
    add_piece(sentence, piece);
}

static void add_rule(Sentence *sentence)
{
    const Node *node = sentence->voice.node;
    add_words(sentence, _("when"), -1);
    if (node_written(node, FIELD_WHEN) && !node_written(node, FIELD_ON)) {
        add_piece(sentence,
                  (Piece){PIECE_ID, g_strdup(_("it turns true that")), .field = FIELD_ON});
        add_pattern(sentence, _("{when}, {for=character} will"), FIELD_END);
        return;
    }
    g_autoptr(SyntaxTree) tree = parse_field(sentence, FIELD_IF);
    const Syntax *doer = find_doer(tree);
    add_doer(sentence, doer);
    add_field(sentence, FIELD_ON, "");
    if (*tree->text && (!doer || doer != tree->root)) {
        add_words(sentence, _("and"), -1);
        add_expression(&(Phrase){sentence, FIELD_IF, tree, doer}, NULL, true);
    }
    add_adder(sentence, PIECE_ADD_CONDITION, FIELD_IF, "+");
    add_pattern(sentence, _(", {as=actor target witness}"), FIELD_END);
    add_pattern(sentence, node_written(node, FIELD_FOR) ? _("that are {for}") : "", FIELD_END);
    add_words(sentence, _("will"), -1);
}

static void add_effect(Sentence *sentence)
{
    bool assigns = node_written(sentence->voice.node, FIELD_ASSIGN) != NULL;
    Field amount = assigns ? FIELD_ASSIGN : FIELD_ADD;
    add_piece(sentence,
              (Piece){PIECE_VERB, g_strdup(assigns ? _("set") : _("change")), .field = amount});
    add_place(sentence);
    add_pattern(sentence, assigns ? _("to {}") : _("by {}"), amount);
}

/* In a scenario there is no self to speak, so the sentence asks who does. */
static void add_speech(Sentence *sentence)
{
    add_pattern(sentence,
                sentence->voice.has_self ? _("say a line from {choice}")
                                         : _("have {who=self} say a line from {choice}"),
                FIELD_END);
}

int curve_leaning(const Node *node)
{
    mien_shape shape = curve_shape(node);
    if (shape == MIEN_BELL || shape == MIEN_POLYLINE) {
        return 0;
    }
    bool falls = node_number(node, FIELD_HIGH) < node_number(node, FIELD_LOW);
    falls ^= shape == MIEN_LOGISTIC && node_number(node, FIELD_STEEPNESS) < 0;
    falls ^=
        shape_has(shape, FIELD_TO) && node_number(node, FIELD_TO) < node_number(node, FIELD_FROM);
    return falls ? -1 : 1;
}

static void add_consideration(Sentence *sentence)
{
    const Node *node = sentence->voice.node;
    int leaning = curve_leaning(node);
    const char *words = leaning > 0 ? _("more likely") : _("less likely");
    const char *shape =
        curve_shape(node) == MIEN_BELL ? _("most likely at one level") : _("shaped by hand");
    add_piece(sentence,
              (Piece){PIECE_LEANING, g_strdup(leaning ? words : shape), .field = FIELD_END});
    g_autoptr(SyntaxTree) tree = parse_field(sentence, FIELD_INPUT);
    Phrase phrase = {sentence, FIELD_INPUT, tree, NULL};
    const Syntax *root = tree->root;
    bool is_low = root && root->kind == SYNTAX_PREFIX && token_is(token_at(root->start), "-");
    /* A new consideration's input is 1, which changes no score while the user chooses. */
    if (!*tree->text || strcmp(tree->text, "1") == 0) {
        add_words(sentence, _("if"), -1);
        add_question(sentence, PIECE_POLE, FIELD_INPUT, _("choose a trait\u2026"));
    } else if (leaning && trait_read_by(tree, is_low ? root->operand : root)) {
        add_words(sentence, _("if"), -1);
        add_reading(&phrase, root, whole_piece(sentence, PIECE_POLE, FIELD_INPUT, NULL));
        add_adder(sentence, PIECE_ADD_TERM, FIELD_INPUT, "+");
    } else {
        const char *link = root && root->is_condition ? _("if {}") : _("with more of {}");
        add_pattern(sentence, leaning ? link : _(", going by {}"), FIELD_INPUT);
    }
}

static void add_status(Sentence *sentence)
{
    if (node_written(sentence->voice.node, FIELD_WHILE)) {
        add_pattern(sentence, _("holds while {while}"), FIELD_END);
    } else {
        add_words(sentence, _("holds once an effect gives it"), -1);
        add_adder(sentence, PIECE_ADD_CONDITION, FIELD_WHILE, _("or while\u2026"));
    }
}

static void add_option(Sentence *sentence)
{
    bool has_condition = node_written(sentence->voice.node, FIELD_IF) != NULL;
    add_pattern(sentence, has_condition ? _("only if {if}") : "", FIELD_END);
    add_adder(sentence, PIECE_ADD_CONDITION, FIELD_IF, has_condition ? "+" : _("only if\u2026"));
}

static void (*const writers[ELEMENT_COUNT])(Sentence *) = {
    [ELEMENT_RULE] = add_rule,
    [ELEMENT_EFFECT] = add_effect,
    [ELEMENT_CONSIDER] = add_consideration,
    [ELEMENT_STATUS] = add_status,
    [ELEMENT_OPTION] = add_option,
    [ELEMENT_EXPECT] = add_expectation,
    [ELEMENT_FORCE] = add_forcing,
    [ELEMENT_DESPAWN] = add_despawning,
    [ELEMENT_SAY] = add_speech,
};

/* ---- Sentences ------------------------------------------------------------------------------ */

bool has_sentence(Element element)
{
    return (patterns[element] || writers[element]) && element != ELEMENT_OPTION;
}

static void piece_clear(void *data)
{
    g_free(((Piece *)data)->text);
}

static Sentence *empty_sentence(const Project *project, const Node *node)
{
    Sentence *sentence = g_new0(Sentence, 1);
    sentence->voice = voice_of(project, node);
    sentence->pieces = g_array_new(false, false, sizeof(Piece));
    g_array_set_clear_func(sentence->pieces, piece_clear);
    return sentence;
}

Sentence *sentence_new(const Project *project, const Node *node)
{
    Sentence *sentence = empty_sentence(project, node);
    if (writers[node->element]) {
        writers[node->element](sentence);
    } else {
        add_pattern(sentence, _(patterns[node->element]), FIELD_END);
    }
    /* Those with a writer of their own keep the rest in a form or a curve, except for an effect. */
    if (element_spec(node->element)->is_effect ||
        !(writers[node->element] || is_definition(node->parent->element, node->element))) {
        add_endings(sentence);
    }
    /* A rule's effects finish the rule's own sentence. */
    Piece *first = &g_array_index(sentence->pieces, Piece, 0);
    if (node->parent->element != ELEMENT_RULE) {
        char *text = capitalised(first->text);
        g_free(first->text);
        first->text = text;
    }
    return sentence;
}

void sentence_free(Sentence *sentence)
{
    g_array_unref(sentence->pieces);
    g_free(sentence);
}

const Piece *sentence_piece(const Sentence *sentence, guint index)
{
    return index < sentence->pieces->len ? &g_array_index(sentence->pieces, Piece, index) : NULL;
}

guint sentence_first_missing(const Sentence *sentence)
{
    guint index = 0;
    while (index < sentence->pieces->len && !sentence_piece(sentence, index)->is_missing) {
        index++;
    }
    return index;
}

bool piece_is_attached(const Sentence *sentence, guint index)
{
    const char *text = sentence_piece(sentence, index)->text;
    return index == 0 || strcmp(text, ",") == 0 || strcmp(text, ")") == 0 ||
           strcmp(sentence_piece(sentence, index - 1)->text, "(") == 0;
}

char *sentence_text(const Sentence *sentence)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < sentence->pieces->len; i++) {
        const Piece *piece = sentence_piece(sentence, i);
        if (piece->kind < PIECE_ADD_TERM) {
            g_string_append(text, piece_is_attached(sentence, i) ? "" : " ");
            g_string_append(text, piece->text);
        }
    }
    return g_string_free(text, false);
}

char *expression_words(const Project *project, const Node *node, const char *text)
{
    g_autoptr(Sentence) sentence = empty_sentence(project, node);
    g_autoptr(SyntaxTree) tree = syntax_tree_new(project, sentence->voice.scope, node, text);
    add_expression(&(Phrase){sentence, FIELD_END, tree, NULL}, NULL, false);
    return sentence_text(sentence);
}
