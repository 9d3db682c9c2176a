/* Reads archetypes, characters and things, and checks who is like whom. */

#include "compiler/check/cycle.h"
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"

bool declare_character(Project *project, Character *character)
{
    if (project->characters.list->len > MAX_CHARACTERS) {
        return false;
    }
    if (registry_declare(project, &project->characters, &character->named) &&
        project->characters.list->len > MAX_CHARACTERS) {
        report_limit(project->diagnostics, character->named.place, "the project", MAX_CHARACTERS,
                     "characters");
        project->lossy = true;
    }
    return true;
}

static void read_character(Project *project, const Node *node, bool taken)
{
    Character *character = POOL_NEW(project->pool, Character, 1);
    uint32_t count = 0;
    FOR_EACH_CHILD (child, node, ELEMENT_SET) {
        count++;
    }
    character->sets = POOL_NEW(project->pool, Set, count);
    FOR_EACH_CHILD (child, node, ELEMENT_SET) {
        character->set_count +=
            read_set(project, child, MIEN_OF_CHARACTERS, &character->sets[character->set_count]);
    }
    character->is_archetype = node->element == ELEMENT_ARCHETYPE;
    character->is_thing = node->element == ELEMENT_THING;
    character->tags = keep_words(project, node_attribute(node, FIELD_TAGS));
    character->capacity = (uint32_t)node_number(node, FIELD_CAPACITY);
    const Attribute *like = node_attribute(node, FIELD_LIKE);
    if (like) {
        character->like_id = like->text;
        character->like_place = attribute_place(like);
    }
    if (named_init(project, &character->named, node, NULL, taken)) {
        declare_character(project, character);
    }
}

enum { UNSEEN, ON_PATH, DONE };

/* Climbs to someone whose depth is known, then fills in the depths on the way back down. */
static void find_depths(Project *project, Character *heir, GPtrArray *path)
{
    g_ptr_array_set_size(path, 0);
    Character *top = heir;
    for (; top && top->visit == UNSEEN; top = top->like) {
        top->visit = ON_PATH;
        g_ptr_array_add(path, top);
    }
    guint start = 0;
    if (top && top->visit == ON_PATH && g_ptr_array_find(path, top, &start)) {
        Character *last = path->pdata[path->len - 1];
        report_cycle(project, last->like_place, "'like' goes", path, start);
        last->like = NULL;
        last->broken = true;
    }
    for (guint i = path->len; i-- > 0;) {
        Character *character = path->pdata[i];
        character->visit = DONE;
        if (character->like) {
            character->depth = character->like->depth + 1;
            character->broken |= character->like->broken;
        }
        if (character->depth > MAX_DEPTH && !character->broken) {
            report_limit(project->diagnostics, character->like_place, "this chain of 'like'",
                         MAX_DEPTH, "levels");
            character->broken = true;
        }
    }
}

static void resolve_likes(Project *project)
{
    FOR_EACH (Character, character, project->characters.list) {
        if (character->like_id) {
            character->like = registry_resolve(project, &project->characters, character->like_id,
                                               character->like_place);
        }
        if (character->like && character->like->is_thing != character->is_thing) {
            hint(report(project->diagnostics, character->like_place, CODE_BAD_VALUE,
                        "'%s' is %s thing", character->like->named.id,
                        character->is_thing ? "not a" : "a"),
                 "a thing can only be like a thing, and a character like a character");
        }
    }
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    FOR_EACH (Character, character, project->characters.list) {
        find_depths(project, character, path);
    }
}

static void read_file_characters(Project *project, const File *file)
{
    for (const Node *node = file->root->first_child; node; node = node->next) {
        if (node->element == ELEMENT_ARCHETYPE || node->element == ELEMENT_CHARACTER ||
            node->element == ELEMENT_THING) {
            read_character(project, node, file->whole);
        } else if (node->element == ELEMENT_CAST) {
            read_cast(project, node, file->whole);
        }
    }
}

void read_characters(Project *project)
{
    /* A cast is read once, so the files that take all of it must get to it first. */
    for (int whole = 1; whole >= 0; whole--) {
        FOR_EACH (const File, file, project->files) {
            if (file->whole == whole) {
                read_file_characters(project, file);
            }
        }
    }
    resolve_likes(project);
}
