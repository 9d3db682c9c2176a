/* The entry point of mien-editor, which opens the files named on the command line. */
#include "compiler/source/library.h"
#include "config.h"
#include "editor/window/window.h"

static void on_open(AdwApplication *application, GFile **files, int count,
                    G_GNUC_UNUSED const char *hint, const char *library)
{
    MienWindow *window = window_new(application, library);
    gtk_window_present(GTK_WINDOW(window));
    for (int i = 0; i < count; i++) {
        g_autofree char *uri = g_file_get_uri(files[i]);
        const char *path = g_file_peek_path(files[i]);
        window_open(window, path ? path : uri);
    }
}

static void on_activate(AdwApplication *application, const char *library)
{
    on_open(application, NULL, 0, NULL, library);
}

static int on_options(G_GNUC_UNUSED GApplication *application, GVariantDict *options)
{
    const int carry_on = -1;
    if (!g_variant_dict_contains(options, "version")) {
        return carry_on;
    }
    g_print("mien-editor " PROJECT_VERSION "\n");
    return 0;
}

int main(int argc, char **argv)
{
    g_autofree char *library = argc > 0 ? library_find(argv[0]) : NULL;
    g_autofree char *installed = argc > 0 ? library_installed(argv[0]) : NULL;
    application_find_translations(installed);
    g_autoptr(AdwApplication) application = application_new();

    g_application_set_option_context_parameter_string(G_APPLICATION(application), "[FILE]");
    g_application_add_main_option(G_APPLICATION(application), "version", 0, 0, G_OPTION_ARG_NONE,
                                  "Show the version", NULL);
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_options), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), library);
    g_signal_connect(application, "open", G_CALLBACK(on_open), library);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
