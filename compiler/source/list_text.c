/* Finds where the items and words of a list end. */
#include "compiler/source/list_text.h"

#include "compiler/source/text.h"

/* A comma between two digits is a decimal comma. */
static bool ends_item(const char *at, Stretch list)
{
    bool is_decimal = at > list.start && at + 1 < list.end && g_ascii_isdigit(at[-1]) &&
                      g_ascii_isdigit(at[1]) && memchr(list.start, '=', (size_t)(at - list.start));
    return *at == ';' || *at == '\r' || *at == '\n' || (*at == ',' && !is_decimal);
}

Stretch take_item(Stretch *list)
{
    Stretch item = {list->start, list->start};
    while (item.end < list->end && !ends_item(item.end, *list)) {
        item.end++;
    }
    list->start = MIN(item.end + 1, list->end);
    return item;
}

Stretch take_word(Stretch *item)
{
    const char *start = MIN(skip_spaces(item->start), item->end);
    Stretch word = {start, start};
    while (word.end < item->end && !space_length(word.end) && *word.end != '=') {
        word.end++;
    }
    word.end += stretch_is_empty(word) && word.end < item->end;
    item->start = word.end;
    return word;
}

bool stretch_is(Stretch word, const char *text)
{
    size_t length = (size_t)(word.end - word.start);
    return length == strlen(text) && g_ascii_strncasecmp(word.start, text, length) == 0;
}

Stretch take_tie_target(Stretch *item, Stretch *next)
{
    Stretch who = take_word(item);
    *next = take_word(item);
    while (!stretch_is_empty(*next) && !stretch_is(*next, "as") && !stretch_is(*next, "with")) {
        who.end = next->end;
        *next = take_word(item);
    }
    return who;
}
