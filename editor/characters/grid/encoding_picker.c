/* Lists the encodings, each with the script that it is for. */
#include "editor/characters/grid/encoding_picker.h"

#include <glib/gi18n.h>

/* What spreadsheets on Windows and macOS save as plain CSV. */
static const struct {
    const char *name;
    const char *script;
} encodings[] = {
    {"windows-1252", N_("Western European")},
    {"windows-1250", N_("Central European")},
    {"windows-1251", N_("Cyrillic")},
    {"windows-1253", N_("Greek")},
    {"windows-1254", N_("Turkish")},
    {"windows-1255", N_("Hebrew")},
    {"windows-1256", N_("Arabic")},
    {"windows-1257", N_("Baltic")},
    {"windows-1258", N_("Vietnamese")},
    {"windows-874", N_("Thai")},
    {"shift_jis", N_("Japanese")},
    {"gbk", N_("Simplified Chinese")},
    {"big5", N_("Traditional Chinese")},
    {"cp949", N_("Korean")},
    {"macintosh", N_("Western European, Mac")},
    {"UTF-16LE", N_("Unicode")},
    {"UTF-16BE", N_("Unicode")},
    {"UTF-8", N_("Unicode")},
};

GtkWidget *encoding_picker_new(const char *first)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    guint picked = 0;
    for (guint i = 0; i < G_N_ELEMENTS(encodings); i++) {
        gtk_string_list_take(labels,
                             g_strdup_printf("%s (%s)", _(encodings[i].script), encodings[i].name));
        picked = strcmp(encodings[i].name, first) == 0 ? i : picked;
    }
    GtkWidget *picker = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(picker), picked);
    return ui_describe(picker, _("Encoding"));
}

const char *encoding_picked(GtkWidget *picker)
{
    guint picked = gtk_drop_down_get_selected(GTK_DROP_DOWN(picker));
    return encodings[picked < G_N_ELEMENTS(encodings) ? picked : 0].name;
}
