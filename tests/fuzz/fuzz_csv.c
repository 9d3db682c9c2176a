/* Any bytes as a cast or, if they have the word "text", as a sheet of lines. */
#include "tests/fuzz/fuzz.h"

static const char project[] =
    "<mien version='1'><model id='m'>"
    "  <trait id='a'/><trait id='b' min='0'/><trait id='gold' min='0' max='5000'/>"
    "  <trait id='ab'><link to='a' weight='0.7'/><link to='b' weight='-0.3'/></trait>"
    "  <trait id='top' combine='strongest'><link to='ab' weight='2'/><link to='b'/></trait>"
    "  <trait id='sum' formula='a + b'/>"
    "</model>"
    "<archetype id='host'><set trait='m.ab' value='0.4' keep='true'/></archetype>"
    "<choice id='hi' target='character'><option id='z' text='Z' once='true'/></choice>"
    "<%s href='cast.csv'/></mien>";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    bool has_lines = g_strstr_len((const char *)data, (gssize)size, "text") != NULL;
    char *source = g_strdup_printf(project, has_lines ? "lines" : "cast");
    g_autoptr(GBytes) xml = g_bytes_new_take(source, strlen(source));
    g_autoptr(GBytes) csv = g_bytes_new(data, size);
    exercise_source(xml, csv);
    return 0;
}
