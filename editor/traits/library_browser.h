/* A window that shows the library as a gallery, and includes its models in the project, whole or in
 * part. */
#ifndef EDITOR_TRAITS_LIBRARY_BROWSER_H
#define EDITOR_TRAITS_LIBRARY_BROWSER_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienLibraryBrowser, mien_library_browser, MIEN, LIBRARY_BROWSER, AdwWindow)

void library_browser_present(GtkWidget *parent, MienSession *session);

#endif
