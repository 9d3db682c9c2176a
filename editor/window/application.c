/* Sets up the application: its shortcuts, its own actions and its colour scheme. */
#include "config.h"
#include "editor/model/preferences.h"
#include "editor/widgets/stray_motion.h"
#include "editor/window/window.h"

#include <glib/gi18n.h>

#define TEXT_DOMAIN "mien"

static const char *const shortcuts[][4] = {
    {"win.new", "<Control>n"},
    {"win.open", "<Control>o"},
    {"win.save", "<Control>s"},
    {"win.save-as", "<Control><Shift>s"},
    {"win.compile", "<Control>b"},
    {"window.close", "<Control>w"},
    {"app.quit", "<Control>q"},
    {"win.undo", "<Control>z"},
    {"win.redo", "<Control><Shift>z", "<Control>y"},
    {"win.add-model", "<Control>m"},
    {"win.add-trait", "<Control>t"},
    {"win.add-character", "<Control>k"},
    {"win.inherit", "<Control>i"},
    {"win.library", "<Control>l"},
    {"win.rename", "F2"},
    {"win.duplicate", "<Control>d"},
    {"win.find", "<Control>f"},
    {"win.all-fields", "<Control>e"},
    {"win.page(0)", "<Alt>1"},
    {"win.page(1)", "<Alt>2"},
    {"win.page(2)", "<Alt>3"},
    {"win.page(3)", "<Alt>4"},
    {"win.page(4)", "<Alt>5"},
    {"win.help", "F1"},
    {"win.problems", "F9"},
    {"win.zoom-in", "<Control>plus", "<Control>equal"},
    {"win.zoom-out", "<Control>minus"},
    {"win.fit", "<Control>0"},
};

/* Each window asks about its own unsaved edits. */
static void on_quit(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *nothing,
                    void *application)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    for (GList *window = windows; window; window = window->next) {
        gtk_window_close(window->data);
    }
}

static void on_about(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *nothing,
                     void *application)
{
    adw_show_about_window(gtk_application_get_active_window(application), "application-name",
                          "Mien", "application-icon", APPLICATION_ID, "version", PROJECT_VERSION,
                          "license-type", GTK_LICENSE_MIT_X11, NULL);
}

static void on_style(GSimpleAction *action, GVariant *style, G_GNUC_UNUSED void *application)
{
    const char *name = g_variant_get_string(style, NULL);
    AdwColorScheme scheme =
        strcmp(name, "light") == 0 ? ADW_COLOR_SCHEME_FORCE_LIGHT : ADW_COLOR_SCHEME_DEFAULT;
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       strcmp(name, "dark") == 0 ? ADW_COLOR_SCHEME_FORCE_DARK
                                                                 : scheme);
    g_simple_action_set_state(action, style);
    preference_set(NULL, "style", name);
}

static void on_startup(GtkApplication *application)
{
    g_autofree char *style = preference_get(NULL, "style");
    if (style) {
        g_action_group_change_action_state(G_ACTION_GROUP(application), "style",
                                           g_variant_new_string(style));
    }
    ignore_stray_motion();
    gtk_window_set_default_icon_name(APPLICATION_ID);
    for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        gtk_application_set_accels_for_action(application, shortcuts[i][0], &shortcuts[i][1]);
    }
}

void application_find_translations(const char *library)
{
    if (library) {
        g_autofree char *folder = g_canonicalize_filename("../../locale", library);
        bindtextdomain(TEXT_DOMAIN, folder);
    }
    bind_textdomain_codeset(TEXT_DOMAIN, "UTF-8");
    textdomain(TEXT_DOMAIN);
}

AdwApplication *application_new(void)
{
    static const GActionEntry actions[] = {
        {"quit", .activate = on_quit},
        {"about", .activate = on_about},
        {"style", NULL, "s", "'system'", .change_state = on_style},
    };
    g_set_application_name("Mien");
    AdwApplication *application =
        adw_application_new(APPLICATION_ID, G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_OPEN);
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                    application);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    return application;
}
