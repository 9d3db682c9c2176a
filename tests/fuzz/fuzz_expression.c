/* Any text as an expression. Its first byte picks the place, since each place takes other types. */
#include "tests/fuzz/fuzz.h"

static const char *const places[][2] = {
    {"<trait id='f' formula='", "'/>"},
    {"<trait id='f' half-life='", "'/>"},
    {"<trait id='f' offset='", "'/>"},
    {"<choice id='f' target='character'><option id='o'><consider input='", "'/></option></choice>"},
    {"<choice id='f' target='character'><option id='o'><require that='", "'/></option></choice>"},
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0) {
        return 0;
    }
    const char *const *place = places[data[0] % G_N_ELEMENTS(places)];
    g_autofree char *valid = g_utf8_make_valid((const char *)data + 1, (gssize)size - 1);
    g_autofree char *escaped = g_markup_escape_text(valid, -1);
    char *text = g_strconcat(
        "<mien version='1'><model id='m'><trait id='a' start='0.5'/>"
        "<trait id='b' rate='0.1'/><trait id='gold' min='0' max='1000'/>"
        "<trait id='ab'><link to='a'/><link to='b'/></trait>",
        place[0], escaped, place[1],
        "<trait id='step' values='one two'/></model><status id='hot' while='m.a above 0'/>"
        "<status id='hurt' lasts='1'><modify trait='m.gold' by='1'/></status></mien>",
        NULL);
    g_autoptr(GBytes) xml = g_bytes_new_take(text, strlen(text));
    exercise_source(xml, NULL);
    return 0;
}
