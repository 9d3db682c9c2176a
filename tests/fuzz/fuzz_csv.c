/* Any bytes as a cast. */
#include "tests/fuzz/fuzz.h"

static const char project[] =
    "<mien version='1'><model id='m'>"
    "  <trait id='a'/><trait id='b' min='0'/><trait id='gold' min='0' max='5000'/>"
    "  <trait id='ab'><link to='a' weight='0.7'/><link to='b' weight='-0.3'/></trait>"
    "  <trait id='top' combine='strongest'><link to='ab' weight='2'/><link to='b'/></trait>"
    "  <trait id='sum' formula='a + b'/>"
    "</model>"
    "<archetype id='host'><set trait='m.ab' value='0.4' keep='true'/></archetype>"
    "<cast href='cast.csv'/></mien>";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) xml = g_bytes_new(project, strlen(project));
    g_autoptr(GBytes) csv = g_bytes_new(data, size);
    exercise_source(xml, csv);
    return 0;
}
