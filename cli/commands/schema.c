/* mien schema: prints the XML Schema of the source format. */
#include "analysis/export/schema.h"
#include "cli/commands/commands.h"

ExitCode run_schema(Invocation *invocation)
{
    g_autofree char *output = NULL;
    gboolean markdown = false;
    const GOptionEntry entries[] = {
        TEXT_OPTION("output", 'o', &output, "Write to this file, not standard output", "OUT"),
        {"markdown", 0, 0, G_OPTION_ARG_NONE, &markdown, "Write the reference of elements instead",
         NULL},
        FORCE_OPTION(invocation),
        G_OPTION_ENTRY_NULL,
    };
    if (!parse_options(invocation, entries, NULL)) {
        return invocation->early_exit;
    }
    g_autofree char *schema = markdown ? elements_to_markdown() : elements_to_xsd();
    return finish_with_text(invocation, output, markdown ? FILE_REFERENCE : FILE_SCHEMA, schema);
}
