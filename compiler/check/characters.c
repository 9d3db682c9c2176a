/* Reads archetypes, characters and things, and checks their chains of `like`. */

#include "compiler/check/cycle.h"
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"

bool declare_character(Builder *builder, Character *character)
{
    Project *project = builder->project;
    if (project->characters.list->len > MAX_CHARACTERS) {
        return false;
    }
    /* Its place in the list, until it is numbered for the blob. */
    character->named.index = project->characters.list->len;
    if (registry_declare(builder, &project->characters, &character->named) &&
        project->characters.list->len > MAX_CHARACTERS) {
        report_limit(builder->diagnostics, character->named.place, "the project", MAX_CHARACTERS,
                     "characters");
        builder->loader.lossy = true;
    }
    return true;
}

void describe_character(Builder *builder, Character *character, const Node *node)
{
    uint32_t count = 0;
    FOR_EACH_CHILD (child, node, ELEMENT_SET) {
        count++;
    }
    character->sets = POOL_NEW(builder->pool, Set, count);
    character->set_count = 0;
    FOR_EACH_CHILD (child, node, ELEMENT_SET) {
        character->set_count +=
            read_set(builder, child, MIEN_OF_CHARACTERS, &character->sets[character->set_count]);
    }
    character->is_archetype = node->element == ELEMENT_ARCHETYPE;
    character->is_thing = node->element == ELEMENT_THING;
    character->tags = keep_words(builder, node_attribute(node, FIELD_TAGS));
    character->capacity = (uint32_t)node_number(node, FIELD_CAPACITY);
    const Attribute *like = node_attribute(node, FIELD_LIKE);
    character->like_id = like ? like->text : NULL;
    character->like_place = like ? attribute_place(like) : node_place(node);
}

static void read_character(Builder *builder, const Node *node, bool taken)
{
    Character *character = POOL_NEW(builder->pool, Character, 1);
    describe_character(builder, character, node);
    if (named_init(builder, &character->named, node, NULL, taken)) {
        declare_character(builder, character);
    }
}

typedef enum Visit { UNSEEN, ON_PATH, DONE } Visit;

/* Follows `like` up to a character whose depth is known, then fills in the depths on the way
 * back. */
static void find_depths(Builder *builder, Character *heir, GPtrArray *path, Visit *visits)
{
    g_ptr_array_set_size(path, 0);
    Character *top = heir;
    for (; top && visits[top->named.index] == UNSEEN; top = top->like) {
        visits[top->named.index] = ON_PATH;
        g_ptr_array_add(path, top);
    }
    guint start = 0;
    if (top && visits[top->named.index] == ON_PATH && g_ptr_array_find(path, top, &start)) {
        Character *last = path->pdata[path->len - 1];
        report_cycle(builder, last->like_place, "'like' goes", path, start);
        last->like = NULL;
        last->broken = true;
    }
    for (guint i = path->len; i-- > 0;) {
        Character *character = path->pdata[i];
        visits[character->named.index] = DONE;
        if (character->like) {
            character->depth = character->like->depth + 1;
            character->broken |= character->like->broken;
        }
        if (character->depth > MAX_DEPTH && !character->broken) {
            report_limit(builder->diagnostics, character->like_place, "this chain of 'like'",
                         MAX_DEPTH, "levels");
            character->broken = true;
        }
    }
}

static void resolve_likes(Builder *builder)
{
    const Project *project = builder->project;
    FOR_EACH (Character, character, project->characters.list) {
        if (character->like_id) {
            character->like = registry_resolve(builder, &project->characters, character->like_id,
                                               character->like_place);
        }
        if (character->like && character->like->is_thing != character->is_thing) {
            hint(report(builder->diagnostics, character->like_place, CODE_BAD_VALUE,
                        "'%s' is %s thing", character->like->named.id,
                        character->is_thing ? "not a" : "a"),
                 "a thing can only be like a thing, and a character like a character");
        }
    }
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    g_autofree Visit *visits = g_new0(Visit, project->characters.list->len);
    FOR_EACH (Character, character, project->characters.list) {
        find_depths(builder, character, path, visits);
    }
}

static void read_file_characters(Builder *builder, const File *file)
{
    for (const Node *node = file->root->first_child; node; node = node->next) {
        if (node->element == ELEMENT_ARCHETYPE || node->element == ELEMENT_CHARACTER ||
            node->element == ELEMENT_THING) {
            read_character(builder, node, file->whole);
        } else if (node->element == ELEMENT_CAST) {
            read_cast(builder, node, file->whole);
        }
    }
}

void read_characters(Builder *builder)
{
    /* A cast is read only once. If a whole file and a partly included one both name it, the whole
     * file must come first, so that the cast is taken. */
    for (int whole = 1; whole >= 0; whole--) {
        FOR_EACH (const File, file, builder->project->files) {
            if (file->whole == whole) {
                read_file_characters(builder, file);
            }
        }
    }
    resolve_likes(builder);
}
