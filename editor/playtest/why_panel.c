/* The Why tab explains one decision: what was chosen, where each score came from, and what ruled
 * the others out. */
#include "compiler/source/text.h"
#include "editor/model/labels.h"
#include "editor/model/play/why_words.h"
#include "editor/playtest/panels.h"

#include <glib/gi18n.h>
#include <math.h>

enum { CURVE_WIDTH = 84, CURVE_HEIGHT = 54 };

static Glossary glossary_of(MienPlaytest *playtest)
{
    return (Glossary){playtest_view(playtest)->metadata,
                      session_project(playtest_session(playtest))};
}

/* ---- Links to definitions -------------------------------------------------------------------- */

typedef struct Destination {
    MienSession *session;
    char *kind;
    char *id;
    char *criterion; /* a criterion's text, or null for the whole definition */
    char *citation;
} Destination;

static void destination_free(void *data)
{
    Destination *destination = data;
    g_free(destination->kind);
    g_free(destination->id);
    g_free(destination->criterion);
    g_free(destination->citation);
    g_free(destination);
}

/* A line is shown in the table of its choice. */
static void go_to_definition(GtkWidget *button)
{
    const Destination *to = panel_of(button);
    const Project *project = session_project(to->session);
    bool is_line = strcmp(to->kind, "line") == 0;
    const Node *node = find_traced(project, to->kind, to->id, is_line ? NULL : to->criterion);
    if (node) {
        session_reveal(to->session, address_of_node(project, is_line ? node->parent : node),
                       FIELD_END);
    } else {
        session_notice(to->session, _("%s is not in the project now. It was defined at %s."),
                       to->id, to->citation);
    }
}

/* `criterion` may be null. */
static GtkWidget *make_link(MienPlaytest *playtest, const char *kind, const char *id,
                            const char *criterion, SourceLine origin)
{
    Destination *to = g_new(Destination, 1);
    *to = (Destination){
        playtest_session(playtest), g_strdup(kind), g_strdup(id), g_strdup(criterion),
        g_strdup_printf("%s:%" G_GINT64_FORMAT, origin.file ? origin.file : "?", origin.line)};
    g_autofree char *label = g_strdup_printf(_("Go to %s"), criterion ? criterion : id);
    GtkWidget *button = ui_icon_button("go-next-symbolic", label, NULL);
    gtk_widget_add_css_class(button, "tiny");
    gtk_widget_add_css_class(button, "dim-label");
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
        g_autofree char *label = g_strdup_printf(_("Curve of %s"), reason->text);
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

/* `said` holds what is listed already, since two reasons may read one trait. */
static void add_history(GtkWidget *box, MienPlaytest *playtest, const Reason *reason,
                        GHashTable *said)
{
    Glossary glossary = glossary_of(playtest);
    g_autoptr(GPtrArray) parts = parts_words(glossary, reason);
    bool is_repeat = false;
    FOR_EACH (const char, text, parts) {
        if (g_hash_table_add(said, g_strdup(text))) {
            gtk_box_append(GTK_BOX(box), make_words(g_strdup(text), "small"));
        }
    }
    FOR_EACH (const TraitChange, change, reason->changes) {
        if (!g_hash_table_add(said, g_strdup_printf("%" G_GINT64_FORMAT, change->notice))) {
            is_repeat = true;
            continue;
        }
        bool is_named = change->origin.file && change->cause && *change->cause != '\'';
        GtkWidget *link =
            is_named ? make_link(playtest, change->cause_kind, change->cause, NULL, change->origin)
                     : NULL;
        gtk_box_append(GTK_BOX(box),
                       ui_row(2, make_words(change_words(glossary, change), "small"), link, NULL));
    }
    if (is_repeat) {
        gtk_box_append(GTK_BOX(box), make_words(g_strdup(_("Changed as above")), "small"));
    }
    FOR_EACH (const PerceivedEvent, perceived, reason->memories) {
        gtk_box_append(GTK_BOX(box), make_words(memory_words(glossary, perceived), "small"));
    }
}

static GtkWidget *make_line(MienPlaytest *playtest, const Candidate *candidate,
                            const Reason *reason, GHashTable *said)
{
    GtkWidget *link = NULL;
    if (strcmp(reason->kind, "step") == 0) {
        link = make_link(playtest, "action", reason->text, NULL, candidate->origin);
    } else if (reason->origin.file) {
        link = make_link(playtest, candidate->kind, candidate->id, reason->text, reason->origin);
    }
    GtkWidget *text = make_words(reason_words(glossary_of(playtest), candidate, reason), NULL);
    GtkWidget *words = ui_column(1, ui_row(2, text, link, NULL), NULL);
    add_history(words, playtest, reason, said);
    return ui_row(6, make_sign(reason), words, NULL);
}

/* ---- A candidate ---------------------------------------------------------------------------- */

static GtkWidget *make_score(const Candidate *candidate)
{
    if (isnan(candidate->score)) {
        GtkWidget *out = gtk_label_new(_("ruled out"));
        gtk_widget_add_css_class(out, "dim-label");
        return out;
    }
    GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction", CLAMP(candidate->score, 0, 1),
                                  "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(bar, "score");
    return ui_row(4, bar,
                  g_object_new(GTK_TYPE_LABEL, "label", score_text(candidate->score).text,
                               "width-chars", 5, "xalign", 1.0, NULL),
                  NULL);
}

static GtkWidget *make_heading(MienPlaytest *playtest, const Candidate *candidate)
{
    bool is_line = strcmp(candidate->kind, "line") == 0;
    bool is_plain = is_line || strcmp(candidate->kind, "action") == 0;
    GtkWidget *title =
        make_words(candidate_words(glossary_of(playtest), candidate), is_line ? NULL : "heading");
    GtkWidget *kind = gtk_label_new(is_plain ? NULL : candidate->kind);
    gtk_widget_add_css_class(kind, "small");
    GtkWidget *figures = ui_row(6, kind, make_score(candidate), NULL);
    gtk_widget_set_valign(figures, GTK_ALIGN_START);
    return ui_row(2, title, figures, NULL);
}

/* Shows one of a policy's inputs, indented under the policy's own line. */
static GtkWidget *make_input(MienPlaytest *playtest, const Reason *reason)
{
    const char *title = metadata_title(playtest_view(playtest)->metadata, reason->text);
    GtkWidget *row = ui_row(6, ui_grow(ui_label(title, "small")),
                            ui_label(score_text(reason->input).text, "numeric"), NULL);
    g_object_set(row, "margin-start", 24, "margin-end", 24, NULL);
    return row;
}

static void add_lines(GtkWidget *box, MienPlaytest *playtest, const Candidate *candidate)
{
    char *weight = is_weightless(candidate)
                       ? capitalised(weightless_text(candidate))
                       : g_strdup_printf(_("Its weight is %s"), score_text(candidate->weight).text);
    g_autoptr(GHashTable) said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gtk_box_append(GTK_BOX(box), make_words(weight, "small"));
    FOR_EACH (const Reason, reason, candidate->reasons) {
        bool is_input = strcmp(reason->kind, "input") == 0;
        gtk_box_append(GTK_BOX(box), is_input ? make_input(playtest, reason)
                                              : make_line(playtest, candidate, reason, said));
    }
}

/* Shows the candidate's lines, and those for each of its other targets, or hides them again. */
static void on_opened(GtkToggleButton *opener, MienPlaytest *playtest)
{
    const Candidate *best = panel_of(GTK_WIDGET(opener));
    const Answer *answer = playtest_view(playtest)->answer;
    GtkWidget *box = gtk_widget_get_next_sibling(gtk_widget_get_parent(GTK_WIDGET(opener)));
    bool is_open = gtk_toggle_button_get_active(opener);
    gtk_image_set_from_icon_name(GTK_IMAGE(ui_find_type(GTK_WIDGET(opener), GTK_TYPE_IMAGE)),
                                 is_open ? "pan-down-symbolic" : "pan-end-symbolic");
    gtk_widget_set_visible(box, is_open);
    if (gtk_widget_get_first_child(box)) {
        return;
    }
    add_lines(box, playtest, best);
    FOR_EACH (const Candidate, candidate, answer->candidates) {
        if (candidate != best && candidate != answer->chosen && same_id(candidate->id, best->id)) {
            gtk_box_append(GTK_BOX(box), make_heading(playtest, candidate));
            add_lines(box, playtest, candidate);
        }
    }
}

static char *hindrance_words(MienPlaytest *playtest, const Candidate *candidate)
{
    if (is_weightless(candidate)) {
        return capitalised(weightless_text(candidate));
    }
    g_autofree char *words = reason_words(glossary_of(playtest), candidate, candidate->weakest);
    bool is_unmet = strcmp(candidate->weakest->kind, "requirement") == 0;
    return g_strconcat(is_unmet ? "\u2717 " : "", words, NULL);
}

/* A GtkExpander would not give wrapped text its height. */
static GtkWidget *make_other(MienPlaytest *playtest, Candidate *candidate)
{
    GtkWidget *summary = ui_column(0, make_heading(playtest, candidate), NULL);
    if (is_weightless(candidate) || candidate->weakest) {
        gtk_box_append(GTK_BOX(summary), make_words(hindrance_words(playtest, candidate), "small"));
    }
    g_autofree char *label = g_strdup_printf(_("Why not %s"), candidate->id);
    GtkWidget *arrow = g_object_new(GTK_TYPE_IMAGE, "icon-name", "pan-end-symbolic", "valign",
                                    GTK_ALIGN_START, "margin-top", 2, NULL);
    GtkWidget *opener =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", ui_row(2, arrow, summary, NULL), "hexpand",
                     true, "css-classes", (const char *[]){"flat", "result", NULL}, NULL);
    GtkWidget *lines = ui_pad(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4), 6);
    gtk_widget_hide(lines);
    panel_attach(ui_describe(opener, label), candidate, NULL);
    g_signal_connect(opener, "toggled", G_CALLBACK(on_opened), playtest);
    GtkWidget *link = make_link(playtest, candidate->kind, candidate->id, NULL, candidate->origin);
    return ui_column(0, ui_row(2, opener, link, NULL), lines, NULL);
}

static GtkWidget *make_card(MienPlaytest *playtest, const Candidate *candidate)
{
    GtkWidget *link = make_link(playtest, candidate->kind, candidate->id, NULL, candidate->origin);
    GtkWidget *box =
        ui_column(4, ui_row(2, ui_grow(make_heading(playtest, candidate)), link, NULL), NULL);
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

static void add_others(GtkWidget *box, MienPlaytest *playtest, const Answer *answer)
{
    g_autoptr(GPtrArray) others = answer_others(answer);
    const char *title =
        answer->candidates->len > 0 ? _("What else there was") : _("Nothing else was scored");
    gtk_box_append(GTK_BOX(box),
                   ui_label(others->len > 0 || !answer->chosen ? title : NULL, "aspect"));
    guint left_out = 0;
    FOR_EACH (Candidate, candidate, others) {
        if (is_line_of_others(candidate)) {
            left_out++;
        } else {
            gtk_box_append(GTK_BOX(box), make_other(playtest, candidate));
        }
    }
    if (left_out > 0) {
        char *text = g_strdup_printf(ngettext("%u line belongs to other speakers.",
                                              "%u lines belong to other speakers.", left_out),
                                     left_out);
        gtk_box_append(GTK_BOX(box), make_words(text, "small"));
    }
}

static void show_answer(GtkWidget *box)
{
    MienPlaytest *playtest = panel_of(box);
    const PlayView *view = playtest_view(playtest);
    const Answer *answer = view->answer;
    ui_clear(box);
    if (!answer) {
        const char *hint =
            _("Click a line of the story that says \u201cWhy?\u201d, or select someone and ask.");
        gtk_box_append(GTK_BOX(box),
                       ui_paragraph(view->unanswered ? view->unanswered : hint, "dim-label"));
        return;
    }
    gtk_box_append(GTK_BOX(box),
                   make_words(headline_words(glossary_of(playtest), answer), "heading"));
    g_autoptr(GPtrArray) notes = notes_words(glossary_of(playtest), answer);
    FOR_EACH (const char, note, notes) {
        gtk_box_append(GTK_BOX(box), ui_paragraph(note, NULL));
    }
    const Candidate *cards[] = {answer->chosen, find_step(answer)};
    for (size_t i = 0; i < G_N_ELEMENTS(cards); i++) {
        if (cards[i]) {
            gtk_box_append(GTK_BOX(box), make_card(playtest, cards[i]));
        }
    }
    add_others(box, playtest, answer);
}

GtkWidget *why_panel_new(MienPlaytest *playtest)
{
    GtkWidget *box = panel_attach(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8), playtest, NULL);
    ui_listen(playtest, "answer", G_CALLBACK(show_answer), box);
    show_answer(box);
    return ui_scroll(ui_pad(box, 10));
}
