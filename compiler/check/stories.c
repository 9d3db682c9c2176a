/* Checks the sentences in which a playtest tells what happened. */
#include "compiler/model/behaviour.h"
#include "compiler/source/text.h"

/* What to do about a word in braces, or null if a name will take its place. */
static const char *advice_on(const char *word, bool has_actor, bool has_target)
{
    if (strcmp(word, "actor") == 0) {
        return has_actor ? NULL : "there is no actor here: write a name, or give the <at> 'each'";
    }
    if (strcmp(word, "target") == 0) {
        return has_target ? NULL : "there is no target here: write a name, or take it out";
    }
    return "a story has only {actor} and {target}, in lower case";
}

/* Only the first is reported, since finding a place takes as long as the story is. */
void check_story(Project *project, const Node *node, bool has_actor, bool has_target)
{
    const Attribute *story = node_attribute(node, FIELD_STORY);
    for (const char *at = story ? strchr(story->text, '{') : NULL; at; at = strchr(at + 1, '{')) {
        size_t length = identifier_length(at + 1);
        g_autofree char *word = g_strndup(at + 1, length);
        const char *advice = advice_on(word, has_actor, has_target);
        if (length > 0 && at[length + 1] == '}' && advice) {
            hint(report(project->diagnostics, attribute_place_at(story, (size_t)(at - story->text)),
                        CODE_NO_EFFECT, "no name will take the place of {%s}", word),
                 "%s", advice);
            return;
        }
    }
}
