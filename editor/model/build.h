/* Compiles the document for a game, and writes the blob and its C header. */
#ifndef EDITOR_MODEL_BUILD_H
#define EDITOR_MODEL_BUILD_H

#include "editor/model/session.h"

/* Builds the document as it is now, on a worker thread. The header goes beside the blob, with the
 * same stem. */
void build_async(MienSession *session, const char *blob_path, GAsyncReadyCallback done, void *data);

/* Returns a sentence that says what was written, or null with the reason that nothing was. */
char *build_finish(GAsyncResult *result, GError **error);

#endif
