/* Tests sentences and their pickers, with no display. */
#include "compiler/expr/lexer.h"
#include "editor/model/sentence/picks.h"
#include "tests/support/edit.h"

#define WORLD                                                                                      \
    "<model id='me'><trait id='greed' name='Greed' low='Giving' high='Greedy'/>"                   \
    "<trait id='anger' min='0' high='Furious'/><trait id='gold' min='0' max='200'/>"               \
    "<trait id='job' values='idle hired_on'/></model>"                                             \
    "<model id='bond' scope='tie'><trait id='liking' name='Liking'/></model>"                      \
    "<role id='boss'/><status id='fed' name='Well fed'/><status id='robbed' scope='tie'/>"         \
    "<character id='ann' name='Ann Lee' tags='guard'/><character id='bob'/>"                       \
    "<event id='theft' tags='crime' memory='1d' story='{actor} steals from {target}, quietly'/>"   \
    "<event id='bang'/>"

static Editing *open_with(const char *body)
{
    write_file("game.xml", wrapped(format(WORLD "%s", body)));
    return editing_open("game.xml");
}

static Sentence *sentence_of(const Project *project, const Node *node)
{
    return scratch_keep(sentence_new(project, node), (GDestroyNotify)sentence_free);
}

/* The subject of a test is the last element of the last definition. */
static const Node *last_node(const Editing *editing)
{
    const Node *node = ((const File *)editing->compilation->project->files->pdata[0])->root;
    while (node->first_child) {
        node = node->first_child;
        while (node->next) {
            node = node->next;
        }
    }
    return node;
}

static const char *text_of(const Editing *editing, const Node *node)
{
    return scratch_keep(sentence_text(sentence_of(editing->compilation->project, node)), g_free);
}

#define IN_RULE(effect) "<rule id='r' on='theft'>" effect "</rule>"
#define GOODS "<model id='goods' scope='thing'><trait id='price' min='0' max='9'/></model>"
#define NAMESAKES                                                                                  \
    "<model id='big' aspect='nature'><trait id='fear'/><trait id='nerves'><link "                  \
    "to='fear'/></trait></model><model id='feel' aspect='mood'><trait id='fear'/></model>"
#define LINES "<choice id='hi' name='Greeting'><option id='o' text='Hi' repeat='true'/></choice>"
#define IN_ACTION(part) "<action id='a' target='character' weight='0.5'>" part "</action>"
#define NEEDS(condition) IN_ACTION("<require that='" condition "'/>")

static const char *const readings[][2] = {
    {"<rule on='theft' as='witness'/>", "When someone steals from someone, witnesses will"},
    {"<rule on='bang crime' as='target hearer' if='actor is not self and me.anger at most 0.5'/>",
     "When someone else causes \u201cbang\u201d or does anything tagged \u201ccrime\u201d and "
     "their "
     "anger is at most 0.5, the target and those told of it will"},
    {"<rule when='me.gold &lt; 5'/>",
     "When it turns true that their gold is below 5, characters will"},
    {IN_RULE("<effect add='-0.3 * (1 + 0.5 * me.greed)' to='tie(self, actor).bond.liking'/>"),
     "change their liking of the actor by \u22120.3, more if greedy"},
    {IN_RULE("<effect add='1*(1-1*-actor.me.greed)*(1+0.0015*me.gold)' to='target.me.anger'/>"),
     "change the target\u2019s anger by 1, much less if the actor is giving, up to 30% more if "
     "their "
     "gold is high"},
    {IN_RULE("<effect assign='max(ann.me.gold, 2) / -event.amount' to='me.gold' if='true'/>"),
     "set their gold to the greatest of (Ann Lee\u2019s gold, 2) divided by minus how great the "
     "event "
     "is, only if always"},
    {IN_RULE("<apply status='robbed' to='tie(self, actor)' lasts='2h'/>"),
     "give the status robbed to their tie to the actor, for 2h"},
    {IN_RULE("<grant role='boss' of='actor'/>"), "make them the boss of the actor"},
    {IN_RULE("<effect add='1 +' to='me.nothing'/>"), "change me.nothing by 1 +"},
    {IN_RULE("<effect add='0,5'/>"), "change choose a trait\u2026 by 0,5"},
    {NEEDS("not sees(self, target) or (tie(self, target) is not boss and has(self, fed))"),
     "Only if it is false that they can see the target or (they are not the boss of the target and "
     "they have the "
     "status Well fed)"},
    {NEEDS("any(memories, it is theft and it.actor is target)"),
     "Only if they have any memories where (that one is theft and its actor is the target)"},
    {"<event id='duel' actor-name='the challenger' target-name='the rival'/><rule on='duel'>"
     "<effect add='target.me.anger' to='tie(self, actor).bond.liking'/></rule>",
     "change their liking of the challenger by the rival\u2019s anger"},
    {"<event id='duel' target-name='the rival'/><rule on='duel' as='target witness'/>",
     "When someone causes \u201cduel\u201d, the rival and witnesses will"},
    {"<rule on='theft' as='target' if='actor is nobody'/>",
     "When someone unknown steals from someone, the target will"},
    {NAMESAKES IN_RULE("<effect add='big.fear' to='feel.fear'/>"),
     "change their fear by their fear (nature)"},
    {GOODS IN_RULE("<effect add='event.item.goods.price' to='me.anger'/>"),
     "change their anger by the item\u2019s price"},
    {IN_RULE("<emit event='bang' item='event.item'/>"),
     "make bang happen, by them to nobody, involving the item"},
    {LINES IN_RULE("<say choice='hi' target='actor' about='ann'/>"),
     "say a line from Greeting to the actor about Ann Lee"},
    {LINES "<scenario id='s'><spawn who='bob'/><at time='1'><say choice='hi' who='bob'/></at>"
           "</scenario>",
     "Have bob say a line from Greeting"},
    {NEEDS("me.job is hired_on"), "Only if their job is hired on"},
    {IN_ACTION("<consider input='me.anger' from='1' to='0'/>"), "Less likely if furious"},
    {IN_ACTION("<consider input='-tie(self, target).bond.liking'/>"),
     "More likely if their liking of the target is low"},
    {IN_ACTION("<emit event='bang' at='start failed' to='target'/>"),
     "Make bang happen, by them to nobody, known only to the target, when the action starts or "
     "fails"},
};

TEST_EACH(elements_read_as_sentences, G_N_ELEMENTS(readings))
{
    Editing *editing = open_with(readings[_i][0]);
    ck_assert_str_eq(text_of(editing, last_node(editing)), readings[_i][1]);
}

/* Searches the first picker that has this text, and takes the best match. */
static void pick(Editing *editing, const char *shown, const char *search)
{
    const Sentence *sentence = sentence_of(editing->compilation->project, last_node(editing));
    const Piece *piece = NULL;
    for (guint i = sentence->pieces->len; i-- > 0;) {
        const Piece *each = sentence_piece(sentence, i);
        piece = each->kind != PIECE_WORDS && g_str_has_prefix(each->text, shown) ? each : piece;
    }
    ck_assert_msg(piece, "no \"%s\" in \"%s\"", shown, text_of(editing, last_node(editing)));
    g_autoptr(GPtrArray) picks = find_picks(sentence, piece, search);
    ck_assert_msg(picks->len > 0, "nothing for \"%s\"", search);
    editing_do(editing, ((const Pick *)picks->pdata[0])->change);
}

/* The element, the picker, what is typed into its search, and what the file then holds. */
static const char *const edits[][4] = {
    {IN_RULE("<effect add='0.1'/>"), "choose", "liking actor", "to='tie(self, actor).bond.liking'"},
    {IN_RULE("<effect add='0.1'/>"), "choose", "bob gold", "to='bob.me.gold'"},
    {IN_RULE("<effect add='0.1' to='me.anger'/>"), "+", "greedy", "'0.1 * (1 + 0.5 * me.greed)'"},
    {IN_RULE("<effect add='1 + 2' to='me.anger'/>"), "+", "less gold",
     "'(1 + 2) * (1 - 0.0025 * me.gold)'"},
    {IN_RULE("<effect add='0,5' to='me.anger'/>"), "+", "how great", "'0.5 * event.amount'"},
    {IN_RULE("<effect add='2*( 1+0.5*me.greed )  *3' to='me.anger'/>"), "more", "much less",
     "'2*(1 - 1 * me.greed)  *3'"},
    {IN_RULE("<effect add='2 * (1 - 1 * me.greed)' to='me.anger'/>"), "greedy", "giving",
     "'2 * (1 - 1 * -me.greed)'"},
    {IN_RULE("<effect add='2 * (1 - 1 * me.greed)' to='me.anger'/>"), "greedy", "remove",
     "add='2'"},
    {IN_RULE("<effect add='min( 1 ,2)' to='me.anger'/>"), "1", "-0,25", "'min( -0.25 ,2)'"},
    {IN_RULE("<effect add='7' to='me.gold'/>"), "change", "set", "to='me.gold' assign='7'"},
    {IN_RULE("<effect add='7' to='me.gold'/>"), "if", "furious", "if='me.anger above 0.5'"},
    {IN_RULE("<effect add='7' to='me.gold' if='me.gold>1'/>"), "their gold", "anger",
     "to='me.anger'"},
    {IN_RULE("<effect add='7' to='me.gold' if='me.anger>1'/>"), "1", "remove", "to='me.gold'/>"},
    {IN_RULE("<grant/>"), "choose", "rival", "<role id=\"rival\"/>"},
    {NAMESAKES IN_RULE("<effect add='1'/>"), "choose", "fear", "to='feel.fear'"},
    {IN_RULE("<say/>"), "choose", "grumble", "<say choice=\"grumble\"/>"},
    {GOODS IN_RULE("<effect add='1' to='me.anger'/>"), "+", "more item price",
     " * event.item.goods.price)'"},
    {"<event id='shot' anonymous='true'/><rule on='shot'/>", "someone", "someone known",
     "if='actor is not nobody'"},
    {NEEDS("true"), "choose", "their job hired", "that='me.job is hired_on'"},
    {NEEDS("me.job is idle"), "idle", "hired on", "that='me.job is hired_on'"},
    {IN_RULE("<effect add='0.1'/>"), "choose", "their job", "to='me.job' assign='idle'"},
    {NEEDS("true"), "choose", "giving", "that='me.greed below 0'"},
    {NEEDS("me.gold>1 or busy(self)"), "+", "can see",
     "'(me.gold>1 or busy(self)) and sees(self, target)'"},
    {NEEDS("me.gold>1"), "is above", "at most", "'me.gold at most 1'"},
    {NEEDS("busy(self) and not(target is bob)"), "it is false", "remove",
     "'busy(self) and (target is bob)'"},
    {NEEDS("target is bob"), "bob", "Ann Lee", "'target is ann'"},
    {IN_ACTION("<consider input='1'/>"), "choose", "gold", "input='me.gold' to='200'"},
    {IN_ACTION("<consider input='me.greed' from='-1'/>"), "More", "less", "from='1' to='-1'"},
    {"<rule id='r'/>", "choose", "steals", "on='theft'"},
    {"<rule on='theft' if='busy(self) or busy(actor)'/>", "someone", "else",
     "'actor is not self and (busy(self) or busy(actor))'"},
    {"<rule on='theft' if='actor is bob and busy(self)'/>", "bob", "someone", "if='busy(self)'"},
    {"<rule on='theft' as='actor' if='busy(self)'/>", "steals", "turns true",
     "<rule when='busy(self)'/>"},
    {"<rule when='busy(self)'/>", "it turns", "bang", "<rule on='bang' if='busy(self)'/>"},
    {"<rule on='theft  bang'/>", "steals", "remove", "on='bang'"},
    {"<rule on='theft' as='target'/>", "the target", "also witnesses", "as='target witness'"},
};

TEST_EACH(a_pick_changes_its_own_stretch_and_nothing_else, G_N_ELEMENTS(edits))
{
    Editing *editing = open_with(edits[_i][0]);
    pick(editing, edits[_i][1], edits[_i][2]);
    g_autoptr(GRegex) breaks = g_regex_new("\\n *", 0, 0, NULL);
    g_autofree char *saved =
        g_regex_replace(breaks, editing_saved(editing, "game.xml"), -1, 0, "", 0, NULL);
    assert_contains(saved, edits[_i][3]);
    ck_assert_msg(editing->compilation->blob, "%s", problems_of(editing->compilation));
}

TEST(a_line_of_a_sheet_is_edited_in_its_cells)
{
    write_file("lines.csv", "id;Text;speaker;if\r\na;Hi\r\nb;\"Ho\";ann;me.gold above 1\r\n");
    Editing *editing = open_with("<choice id='hi'/><lines href='lines.csv' choice='hi'/>");
    const Node *row = address_node(editing->compilation->project, AT(OPTION, "hi.a"));
    const Sentence *sentence = sentence_of(editing->compilation->project, row);
    g_autoptr(GPtrArray) picks = find_picks(sentence, sentence_piece(sentence, 0), "greedy");
    editing_do(editing, ((const Pick *)picks->pdata[0])->change);
    editing_do(editing,
               (Change){CHANGE_FIELD, AT(OPTION, "hi.b"), FIELD_TEXT, .text = "No; \"no\""});
    editing_do(editing, (Change){CHANGE_FIELD, AT(OPTION, "hi.b"), FIELD_SPEAKER, .text = ""});
    ck_assert_str_eq(editing_saved(editing, "lines.csv"),
                     "id;Text;speaker;if\r\na;Hi;;me.greed above 0\r\n"
                     "b;\"No; \"\"no\"\"\";;me.gold above 1\r\n");
    g_autoptr(Plan) plan =
        change_plan(editing->compilation->project,
                    &(Change){CHANGE_FIELD, AT(OPTION, "hi.b"), FIELD_ONCE, .text = "true"});
    assert_contains(plan->refusal, "lines.csv has no column for that");
}

static void gather(GPtrArray *nodes, const Node *node)
{
    if (has_sentence(node->element)) {
        g_ptr_array_add(nodes, (void *)node);
    }
    for (const Node *child = node->first_child; child; child = child->next) {
        gather(nodes, child);
    }
}

static GPtrArray *nodes_with_sentences(const Project *project)
{
    GPtrArray *nodes = scratch_keep(g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
    FOR_EACH (const File, file, project->files) {
        gather(nodes, file->root);
    }
    return nodes;
}

static bool is_shown(const Sentence *sentence, Field field, size_t offset)
{
    bool found = false;
    for (guint i = 0; i < sentence->pieces->len; i++) {
        const Piece *piece = sentence_piece(sentence, i);
        found |= piece->field == field && piece->kind != PIECE_CODE &&
                 (piece->kind == PIECE_DOER ||
                  (offset >= piece->stretch.start && offset < piece->stretch.end));
    }
    return found;
}

static const char *const examples[] = {"brothers/brothers.xml", "village/village.xml",
                                       "island/island.xml"};

/* Only the name of a function needs no piece of its own. */
TEST_EACH(every_number_and_name_in_real_content_is_shown, G_N_ELEMENTS(examples))
{
    const Project *project = try_file(format(EXAMPLES_FOLDER "/%s", examples[_i]))->project;
    const GPtrArray *nodes = nodes_with_sentences(project);
    ck_assert_uint_gt(nodes->len, 20);
    FOR_EACH (const Node, node, nodes) {
        const Sentence *sentence = sentence_of(project, node);
        for (const Attribute *at = node->attributes; at < node->attributes + node->attribute_count;
             at++) {
            bool is_told =
                field_spec(at->field)->type == VALUE_EXPRESSION && sentence->tells[at->field];
            for (Token token = token_at(is_told ? at->text : ""); token.kind != TOKEN_END;
                 token = token_after(token)) {
                bool is_fixed = token.kind == TOKEN_SIGN || token_is(token_after(token), "(");
                expect_that(
                    is_fixed || is_shown(sentence, at->field, (size_t)(token.start - at->text)),
                    "'%.*s' of '%s' is not shown", (int)token.length, token.start, at->text);
            }
        }
    }
}

static void *any_of(GRand *random, const GPtrArray *list)
{
    return list->len ? list->pdata[g_rand_int_range(random, 0, (gint32)list->len)] : NULL;
}

static bool has_broken_grammar(const Project *project)
{
    FOR_EACH (const Diagnostic, problem, project->diagnostics->list) {
        if (problem->code == CODE_SYNTAX || problem->code == CODE_BAD_XML) {
            return true;
        }
    }
    return false;
}

TEST_EACH(random_picks_keep_the_grammar_and_undo_to_the_same_bytes, 3)
{
    static const char *const searches[] = {"", "", "", "", "0,3", "less", "remove", "brand_new"};
    Editing *editing = open_with(
        IN_RULE("<!-- why -->\r\n<effect add = \"-0.3*(1+0.5*me.greed)\" "
                "to='tie(self,actor).bond.liking'/>"
                "<apply status='fed' if='not(me.gold&lt;3)or actor is guard'/><emit "
                "event='bang'/><grant role='boss'/>")
            IN_ACTION(
                "<require that='any(memories, it is theft)and me.anger>=0.2'/><consider "
                "input='me.anger'/>"
                "<effect assign='0,5' to='me.anger'/><tell/>") "<status id='s' while='me.gold "
                                                               "above 9'><modify trait='me.anger' "
                                                               "by='0.1'/></status>");
    const char *original = read_file("game.xml", NULL);
    GRand *random = scratch_random(_i);
    for (int round = 0; round < 150; round++) {
        const Project *project = editing->compilation->project;
        const Sentence *sentence =
            sentence_of(project, any_of(random, nodes_with_sentences(project)));
        const Piece *piece = sentence_piece(
            sentence, (guint)g_rand_int_range(random, 0, (gint32)sentence->pieces->len));
        g_autoptr(GPtrArray) picks = find_picks(
            sentence, piece, searches[g_rand_int_range(random, 0, G_N_ELEMENTS(searches))]);
        const Pick *chosen = any_of(random, picks);
        if (chosen) {
            editing_do(editing, chosen->change);
            expect_that(!has_broken_grammar(editing->compilation->project), "after \"%s\": %s",
                        chosen->text, problems_of(editing->compilation));
        }
    }
    int steps = 0;
    for (; document_undo_label(editing->document); steps++) {
        document_undo(editing->document);
    }
    ck_assert_int_gt(steps, 30);
    ck_assert(!document_is_edited(editing->document));
    ck_assert_str_eq(editing_saved(editing, "game.xml"), original);
}
