/* Queries about events and behaviours. */
#include "compiler/model/behaviour.h"

#include "compiler/source/text.h"

bool event_matches(const Event *event, const char *word)
{
    return has_word(event->tags, word) || same_id(event->named.id, word);
}

bool is_targeted(const Behaviour *behaviour, const Criterion *criterion)
{
    return behaviour->sort != MIEN_SORT_NOBODY && reads_target(criterion->expression);
}
