/* Ranks names by their edit distance from a misspelt one. */
#include "compiler/source/suggest.h"

/* The budget is the number of pairs of letters that one compilation may compare. */
enum { LONGEST_COMPARED = 96, SUGGESTION_BUDGET = 300000000 };

static bool same_letter(char a, char b)
{
    return g_ascii_tolower(a) == g_ascii_tolower(b);
}

/* Counts the insertions, deletions, changes and swaps of neighbours that turn `a` into `b`,
 * ignoring case. */
static uint32_t edit_distance(const char *a, const char *b)
{
    size_t a_length = strnlen(a, LONGEST_COMPARED);
    size_t b_length = strnlen(b, LONGEST_COMPARED);
    uint32_t rows[3][LONGEST_COMPARED + 1];
    for (uint32_t j = 0; j <= b_length; j++) {
        rows[0][j] = j;
    }
    for (uint32_t i = 1; i <= a_length; i++) {
        uint32_t *row = rows[i % 3];
        const uint32_t *above = rows[(i - 1) % 3];
        row[0] = i;
        for (uint32_t j = 1; j <= b_length; j++) {
            uint32_t change = above[j - 1] + (same_letter(a[i - 1], b[j - 1]) ? 0 : 1);
            row[j] = MIN(change, MIN(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                row[j] = MIN(row[j], rows[(i - 2) % 3][j - 2] + 1);
            }
        }
    }
    return rows[a_length % 3][b_length];
}

static const char *last_part(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : name;
}

/* A missing or wrong model prefix counts as one mistake, however long it is. Distances are doubled,
 * so that a missing prefix can cost a little less than one wrong letter and a wrong prefix a little
 * more. */
static uint32_t name_distance(const char *wanted, const char *candidate)
{
    uint32_t whole = 2 * edit_distance(wanted, candidate);
    if (last_part(candidate) == candidate) {
        return whole;
    }
    uint32_t model_cost = last_part(wanted) == wanted ? 1 : 3;
    uint32_t by_part = 2 * edit_distance(last_part(wanted), last_part(candidate)) + model_cost;
    return MIN(whole, by_part);
}

void suggestion_offer(Suggestion *suggestion, const char *candidate)
{
    uint32_t distance = name_distance(suggestion->wanted, candidate);
    if (!suggestion->nearest || distance < suggestion->distance ||
        (distance == suggestion->distance && strcmp(candidate, suggestion->nearest) < 0)) {
        suggestion->nearest = candidate;
        suggestion->distance = distance;
    }
}

void suggestion_offer_keys(Suggestion *suggestion, GHashTable *table, Diagnostics *diagnostics)
{
    if (diagnostics->suggestion_work > SUGGESTION_BUDGET) {
        return;
    }
    size_t length = strnlen(suggestion->wanted, LONGEST_COMPARED) + 1;
    GHashTableIter keys;
    void *key = NULL;
    g_hash_table_iter_init(&keys, table);
    while (g_hash_table_iter_next(&keys, &key, NULL)) {
        suggestion_offer(suggestion, key);
        diagnostics->suggestion_work += length * (strnlen(key, LONGEST_COMPARED) + 1);
    }
}

bool suggestion_is_one_slip(const Suggestion *suggestion)
{
    return suggestion->nearest && edit_distance(suggestion->wanted, suggestion->nearest) == 1;
}

char *suggestion_text(const Suggestion *suggestion, const char *advice)
{
    if (!suggestion->nearest) {
        return g_strdup(advice);
    }
    if (suggestion->distance <= MAX(3, strlen(last_part(suggestion->wanted)))) {
        return g_strdup_printf("did you mean '%s'?", suggestion->nearest);
    }
    return g_strdup_printf("%s (the nearest is '%s')", advice, suggestion->nearest);
}

void hint_suggestion(Diagnostic *diagnostic, const Suggestion *suggestion, const char *advice)
{
    g_autofree char *text = suggestion_text(suggestion, advice);
    hint(diagnostic, "%s", text);
}
