/* mien schema: prints the XML Schema of the source format. */
#include "cli/commands/commands.h"
#include "compiler/schema/elements.h"

ExitCode run_schema(Invocation *invocation)
{
    g_autofree char *output = NULL;
    const GOptionEntry entries[] = {
        TEXT_OPTION("output", 'o', &output, "Write to this file, not standard output", "OUT"),
        G_OPTION_ENTRY_NULL,
    };
    if (!parse_options(invocation, entries, NULL)) {
        return invocation->early_exit;
    }
    g_autofree char *schema = elements_to_xsd();
    return finish_with_text(invocation, output, schema);
}
