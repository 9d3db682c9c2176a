/* The editor's window, which shows either the welcome screen or one project. */
#ifndef EDITOR_WINDOW_WINDOW_H
#define EDITOR_WINDOW_WINDOW_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienWindow, mien_window, MIEN, WINDOW, AdwApplicationWindow)

/* Creates the application, with its shortcuts and resources. It opens no window itself. */
AdwApplication *application_new(void);

/* Uses the translations that are installed with this library, wherever the installation has moved.
 */
void application_find_translations(const char *library);

MienWindow *window_new(AdwApplication *application, const char *library);

/* Opens a project in this window if it has none, and otherwise in a new one. */
void window_open(MienWindow *window, const char *path);

/* Returns null on the welcome screen. */
MienSession *window_session(MienWindow *window);

#endif
