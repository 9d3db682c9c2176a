/* The Why tab explains one decision: what was chosen, where each score came from, and what ruled
 * the others out. */
#include "compiler/source/text.h"
#include "editor/playtest/panels.h"
#include "playtest/explain/why_text.h"

#include <math.h>

enum { CURVE_WIDTH = 84, CURVE_HEIGHT = 54 };

/* ---- Links to definitions -------------------------------------------------------------------- */

typedef struct Destination {
    MienSession *session;
    Element element;
    char *id;
    char *criterion; /* a criterion's text, or null for the whole definition */
    char *citation;
} Destination;

static void destination_free(void *data)
{
    Destination *destination = data;
    g_free(destination->id);
    g_free(destination->criterion);
    g_free(destination->citation);
    g_free(destination);
}

static const Node *find_criterion(const Behaviour *behaviour, const char *text)
{
    const GArray *lists[] = {behaviour->criteria, behaviour->wants};
    for (size_t list = 0; list < G_N_ELEMENTS(lists); list++) {
        for (guint i = 0; lists[list] && i < lists[list]->len; i++) {
            if (strcmp(g_array_index(lists[list], Criterion, i).text, text) == 0) {
                return g_array_index(lists[list], Criterion, i).node;
            }
        }
    }
    return behaviour->named.node;
}

static void go_to_definition(GtkWidget *button)
{
    const Destination *to = panel_of(button);
    const Project *project = session_project(to->session);
    const Named *named = address_named(project, (Address){to->element, .id = to->id});
    if (!named) {
        session_notice(to->session, "%s is not in the project now. It was defined at %s.", to->id,
                       to->citation);
        return;
    }
    const Node *node =
        to->criterion ? find_criterion((const Behaviour *)named, to->criterion) : named->node;
    session_reveal(to->session, address_of_node(project, node), FIELD_END);
}

/* `criterion` may be null. It must be null for a rule. */
static GtkWidget *make_link(MienPlaytest *playtest, const char *kind, const char *id,
                            const char *criterion, SourceLine origin)
{
    static const Element elements[] = {ELEMENT_GOAL, ELEMENT_ROUTINE, ELEMENT_RULE};
    Destination *to = g_new(Destination, 1);
    *to = (Destination){
        playtest_session(playtest), ELEMENT_ACTION, g_strdup(id), g_strdup(criterion),
        g_strdup_printf("%s:%" G_GINT64_FORMAT, origin.file ? origin.file : "?", origin.line)};
    for (size_t i = 0; i < G_N_ELEMENTS(elements); i++) {
        bool fits = strcmp(element_spec(elements[i])->name, kind) == 0;
        to->element =
            fits && !(criterion && elements[i] == ELEMENT_RULE) ? elements[i] : to->element;
    }
    g_autofree char *label = g_strconcat("Go to ", criterion ? criterion : id, NULL);
    GtkWidget *button = ui_icon_button("go-next-symbolic", label, NULL);
    gtk_widget_add_css_class(button, "tiny");
    gtk_widget_set_valign(button, GTK_ALIGN_START);
    g_signal_connect(button, "clicked", G_CALLBACK(go_to_definition), NULL);
    return panel_attach(button, to, destination_free);
}

/* ---- A line --------------------------------------------------------------------------------- */

typedef struct Plotted {
    Point curve[CURVE_POINTS];
    Point mark;
} Plotted;

/* A curve is level beyond its ends, so the plot can be widened to include the input. */
static void draw_curve(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const Plotted *plot = data;
    double low = fmin(plot->curve[0].x, plot->mark.x);
    double high = fmax(plot->curve[CURVE_POINTS - 1].x, plot->mark.x);
    cairo_rectangle_t box = {4.5, 4.5, width - 9, height - 21};
    if (!isfinite(high - low) || high <= low) {
        return;
    }
    cairo_set_line_width(cr, 1);
    paint_with(cr, ink(INK_FAINT));
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_stroke(cr);
    for (int i = -1; i <= CURVE_POINTS; i++) {
        Point point = plot->curve[CLAMP(i, 0, CURVE_POINTS - 1)];
        double part = i < 0 || i == CURVE_POINTS ? i >= 0 : (point.x - low) / (high - low);
        cairo_line_to(cr, box.x + box.width * CLAMP(part, 0, 1),
                      box.y + box.height * (1 - CLAMP(point.y, 0, 1)));
    }
    cairo_set_line_width(cr, 1.5);
    paint_with(cr, ink(INK_DIM));
    cairo_stroke(cr);
    paint_with(cr, ink(INK_ACCENT));
    path_circle(cr, box.x + box.width * (plot->mark.x - low) / (high - low),
                box.y + box.height * (1 - CLAMP(plot->mark.y, 0, 1)), 4);
    cairo_fill(cr);
    for (int end = 0; end < 2; end++) {
        paint_text(GTK_WIDGET(area), cr, number_rounded(end ? high : low, 2).text,
                   box.x + box.width * end, height - 7,
                   (TextStyle){10, false, end, width / 2, ink(INK_DIM)});
    }
}

/* Returns the picture beside a line: its curve, a tick, a cross, or else a bullet. */
static GtkWidget *make_sign(const Reason *reason)
{
    if (reason->curve && isfinite(reason->input) && isfinite(reason->output)) {
        Plotted *plot = g_new(Plotted, 1);
        memcpy(plot->curve, reason->curve, sizeof plot->curve);
        plot->mark = (Point){reason->input, reason->output};
        GtkWidget *area =
            g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", CURVE_WIDTH, "content-height",
                         CURVE_HEIGHT, "valign", GTK_ALIGN_START, NULL);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_curve, plot, g_free);
        g_autofree char *label = g_strconcat("Curve of ", reason->text, NULL);
        return ui_describe(area, label);
    }
    bool is_requirement = strcmp(reason->kind, "requirement") == 0;
    bool blocks = strcmp(reason->kind, "obstacle") == 0 ||
                  strcmp(reason->kind, "commitment") == 0 ||
                  (is_requirement && reason->output == 0);
    const char *plain = is_requirement ? "\u2713" : "\u2022";
    GtkWidget *sign = g_object_new(GTK_TYPE_LABEL, "label", blocks ? "\u2717" : plain, "valign",
                                   GTK_ALIGN_START, "width-chars", 2, NULL);
    ui_set_class(sign, blocks ? "error" : "success", blocks || is_requirement);
    return sign;
}

/* Frees the text. */
static GtkWidget *make_words(char *text, const char *style)
{
    GtkWidget *words = ui_grow(ui_paragraph(text, style));
    g_free(text);
    return words;
}

/* `said` holds the changes that are listed already, since two reasons may read one trait. */
static GtkWidget *make_line(MienPlaytest *playtest, const Candidate *candidate,
                            const Reason *reason, GHashTable *said)
{
    GtkWidget *link = NULL;
    if (strcmp(reason->kind, "step") == 0) {
        link = make_link(playtest, "action", reason->text, NULL, candidate->origin);
    } else if (reason->origin.file) {
        link = make_link(playtest, candidate->kind, candidate->id, reason->text, reason->origin);
    }
    GtkWidget *words =
        ui_column(1, ui_row(2, make_words(reason_text(reason), NULL), link, NULL), NULL);
    g_autoptr(GPtrArray) parts = parts_texts(reason);
    FOR_EACH (const char, text, parts) {
        gtk_box_append(GTK_BOX(words), make_words(g_strdup(text), "small"));
    }
    bool is_repeat = false;
    FOR_EACH (const TraitChange, change, reason->changes) {
        if (!g_hash_table_add(said, (void *)&change->notice)) {
            is_repeat = true;
            continue;
        }
        bool is_named = change->origin.file && change->cause && *change->cause != '\'';
        link = is_named
                   ? make_link(playtest, change->cause_kind, change->cause, NULL, change->origin)
                   : NULL;
        gtk_box_append(GTK_BOX(words),
                       ui_row(2, make_words(change_text(change), "small"), link, NULL));
    }
    if (is_repeat) {
        gtk_box_append(GTK_BOX(words), make_words(g_strdup("changed as above"), "small"));
    }
    FOR_EACH (const PerceivedEvent, perceived, reason->memories) {
        g_autofree char *text = perceived_event_text(perceived);
        gtk_box_append(GTK_BOX(words), make_words(g_strconcat("knew of ", text, NULL), "small"));
    }
    return ui_row(6, make_sign(reason), words, NULL);
}

/* ---- A candidate ---------------------------------------------------------------------------- */

static GtkWidget *make_heading(const Candidate *candidate)
{
    bool is_out = isnan(candidate->score);
    GtkWidget *bar =
        g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction", is_out ? 0 : CLAMP(candidate->score, 0, 1),
                     "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(bar, "score");
    GtkWidget *score = g_object_new(GTK_TYPE_LABEL, "label",
                                    is_out ? "ruled out" : score_text(candidate->score).text,
                                    "width-chars", 8, "xalign", 1.0, NULL);
    g_autofree char *title =
        g_strconcat(candidate->id, candidate->target ? " \u2192 " : NULL, candidate->target, NULL);
    return ui_row(6, ui_label(title, "heading"), ui_grow(ui_label(candidate->kind, "small")), bar,
                  score, NULL);
}

/* Shows one of a policy's inputs, indented under the policy's own line. */
static GtkWidget *make_input(const Reason *reason)
{
    GtkWidget *row = ui_row(6, ui_grow(ui_label(reason->text, "small")),
                            ui_label(score_text(reason->input).text, "numeric"), NULL);
    g_object_set(row, "margin-start", 24, "margin-end", 24, NULL);
    return row;
}

static void add_lines(GtkWidget *box, MienPlaytest *playtest, const Candidate *candidate)
{
    char *weight = is_weightless(candidate)
                       ? g_strdup(weightless_text(candidate))
                       : g_strconcat("its weight is ", score_text(candidate->weight).text, NULL);
    g_autoptr(GHashTable) said = g_hash_table_new(g_int64_hash, g_int64_equal);
    gtk_box_append(GTK_BOX(box), make_words(weight, "small"));
    FOR_EACH (const Reason, reason, candidate->reasons) {
        bool is_input = strcmp(reason->kind, "input") == 0;
        gtk_box_append(GTK_BOX(box), is_input ? make_input(reason)
                                              : make_line(playtest, candidate, reason, said));
    }
}

/* On first opening, adds the candidate's lines, and those for each of its other targets. */
static void on_expanded(GtkExpander *expander, G_GNUC_UNUSED GParamSpec *property,
                        MienPlaytest *playtest)
{
    const Candidate *best = panel_of(GTK_WIDGET(expander));
    if (gtk_expander_get_child(expander)) {
        return;
    }
    GtkWidget *box = ui_pad(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4), 6);
    const Answer *answer = playtest_view(playtest)->answer;
    add_lines(box, playtest, best);
    FOR_EACH (const Candidate, candidate, answer->candidates) {
        if (candidate != best && candidate != answer->chosen && same_id(candidate->id, best->id)) {
            gtk_box_append(GTK_BOX(box), make_heading(candidate));
            add_lines(box, playtest, candidate);
        }
    }
    gtk_expander_set_child(expander, box);
}

static GtkWidget *make_other(MienPlaytest *playtest, Candidate *candidate)
{
    GtkWidget *summary = ui_column(0, make_heading(candidate), NULL);
    if (is_weightless(candidate) || candidate->weakest) {
        char *text = is_weightless(candidate) ? g_strdup(weightless_text(candidate))
                                              : reason_text(candidate->weakest);
        gtk_box_append(GTK_BOX(summary), make_words(text, "small"));
    }
    g_autofree char *label = g_strconcat("Why not ", candidate->id, NULL);
    GtkWidget *expander =
        g_object_new(GTK_TYPE_EXPANDER, "label-widget", summary, "hexpand", true, NULL);
    panel_attach(ui_describe(expander, label), candidate, NULL);
    g_signal_connect(expander, "notify::expanded", G_CALLBACK(on_expanded), playtest);
    return ui_row(2, expander,
                  make_link(playtest, candidate->kind, candidate->id, NULL, candidate->origin),
                  NULL);
}

static GtkWidget *make_card(MienPlaytest *playtest, const Candidate *candidate)
{
    GtkWidget *link = make_link(playtest, candidate->kind, candidate->id, NULL, candidate->origin);
    GtkWidget *box = ui_column(4, ui_row(2, ui_grow(make_heading(candidate)), link, NULL), NULL);
    add_lines(box, playtest, candidate);
    GtkWidget *card = ui_column(0, ui_pad(box, 8), NULL);
    gtk_widget_add_css_class(card, "card");
    return card;
}

/* Finds the action that was taken for a goal, which had its own requirements to meet. */
static const Candidate *find_step(const Answer *answer)
{
    FOR_EACH (const Candidate, candidate, answer->candidates) {
        if (answer->cause && answer->action && strcmp(candidate->kind, "action") == 0 &&
            same_id(candidate->id, answer->action) &&
            g_strcmp0(candidate->target, answer->target) == 0) {
            return candidate;
        }
    }
    return NULL;
}

static void show_answer(GtkWidget *box)
{
    MienPlaytest *playtest = panel_of(box);
    const PlayView *view = playtest_view(playtest);
    const Answer *answer = view->answer;
    ui_clear(box);
    if (!answer) {
        const char *hint =
            "Click a line of the story that says \u201cWhy?\u201d, or select someone and ask.";
        gtk_box_append(GTK_BOX(box),
                       ui_paragraph(view->unanswered ? view->unanswered : hint, "dim-label"));
        return;
    }
    gtk_box_append(GTK_BOX(box), make_words(headline_text(answer), "heading"));
    g_autoptr(GPtrArray) notes = answer_notes(answer);
    FOR_EACH (const char, note, notes) {
        gtk_box_append(GTK_BOX(box), ui_paragraph(note, NULL));
    }
    const Candidate *cards[] = {answer->chosen, find_step(answer)};
    for (size_t i = 0; i < G_N_ELEMENTS(cards); i++) {
        if (cards[i]) {
            gtk_box_append(GTK_BOX(box), make_card(playtest, cards[i]));
        }
    }
    g_autoptr(GPtrArray) others = answer_others(answer);
    const char *title =
        answer->candidates->len > 0 ? "What else there was" : "Nothing else was scored";
    gtk_box_append(GTK_BOX(box),
                   ui_label(others->len > 0 || !answer->chosen ? title : NULL, "aspect"));
    FOR_EACH (Candidate, candidate, others) {
        gtk_box_append(GTK_BOX(box), make_other(playtest, candidate));
    }
}

GtkWidget *why_panel_new(MienPlaytest *playtest)
{
    GtkWidget *box = panel_attach(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8), playtest, NULL);
    ui_listen(playtest, "answer", G_CALLBACK(show_answer), box);
    show_answer(box);
    return ui_scroll(ui_pad(box, 10));
}
