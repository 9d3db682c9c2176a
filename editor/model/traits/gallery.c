/* Compiles the whole library, and describes each of its files from what that says of itself. */
#include "editor/model/traits/gallery.h"

#include "compiler/source/library.h"
#include "compiler/source/xml_writer.h"

#define PREFIX "library:"

static const File *file_named(const Project *project, const char *name)
{
    g_autofree char *ending = g_strconcat("/", name, ".xml", NULL);
    FOR_EACH (const File, file, project->files) {
        if (source_is_library(project, file->source) &&
            g_str_has_suffix(file->source->path, ending)) {
            return file;
        }
    }
    return NULL;
}

static Compilation *compile_library(const char *folder, const GPtrArray *names)
{
    g_autoptr(GPtrArray) hrefs = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH (const char, name, names) {
        g_ptr_array_add(hrefs, g_strconcat(PREFIX, name, NULL));
    }
    g_ptr_array_add(hrefs, NULL);
    g_autoptr(GBytes) bytes = source_including((const char *const *)hrefs->pdata);
    return compile_bytes("library.xml", bytes, &(CompileOptions){.library = folder});
}

/* Returns enough whole sentences for a line or two, without any citation in brackets. */
static char *summarise(const Node *root)
{
    g_autofree char *note = node_note(root);
    g_autoptr(GRegex) extra = g_regex_new(" \\([^)]*\\)|(?<=.{35}\\.) [A-Z].*", 0, 0, NULL);
    return g_regex_replace_literal(extra, note, -1, 0, "", 0, NULL);
}

static GalleryEntry *entry_new(const Gallery *gallery, const File *file, const char *name)
{
    GalleryEntry *entry = g_new(GalleryEntry, 1);
    const Branch *model = trait_tree_find(gallery->tree, name);
    *entry =
        (GalleryEntry){g_strdup(name), file, model, .aspect = "", .summary = summarise(file->root)};
    entry->title = model ? named_title(model->named) : entry->name;
    entry->aspect = model ? model_aspect(model->model) : "";
    return entry;
}

static void entry_free(void *data)
{
    GalleryEntry *entry = data;
    g_free(entry->name);
    g_free(entry->summary);
    g_free(entry->needs);
    g_free(entry);
}

static void find_needs(const Gallery *gallery, GalleryEntry *entry)
{
    if (entry->needs) {
        return;
    }
    entry->needs = g_strdup("");
    FOR_EACH_CHILD (include, entry->file->root, ELEMENT_INCLUDE) {
        const char *href = node_text(include, FIELD_HREF, "");
        FOR_EACH (GalleryEntry, other, gallery->entries) {
            if (g_str_has_prefix(href, PREFIX) && strcmp(href + strlen(PREFIX), other->name) == 0) {
                g_autofree char *before = entry->needs;
                entry->needs = g_strconcat(before, *before ? ", " : "", other->title, NULL);
                find_needs(gallery, other);
                entry->depth = MAX(entry->depth, other->depth + 1);
            }
        }
    }
}

static int compare_depths(const void *left, const void *right)
{
    const GalleryEntry *a = *(GalleryEntry *const *)left;
    const GalleryEntry *b = *(GalleryEntry *const *)right;
    if (a->depth != b->depth || a->depth > 0) {
        return (int)a->depth - (int)b->depth;
    }
    return (int)(b->model ? b->model->size : 0) - (int)(a->model ? a->model->size : 0);
}

/* Moves each entry up to follow the last one before it that has the same aspect. */
static void group_by_aspect(GPtrArray *entries)
{
    FOR_EACH (GalleryEntry, entry, entries) {
        for (guint i = entry_at; i > 0; i--) {
            if (strcmp(((GalleryEntry *)entries->pdata[i - 1])->aspect, entry->aspect) == 0) {
                g_ptr_array_insert(entries, (int)i, g_ptr_array_steal_index(entries, entry_at));
                break;
            }
        }
    }
}

Gallery *gallery_new(const char *folder)
{
    g_autoptr(GPtrArray) names = library_models(folder);
    Gallery *gallery = g_new(Gallery, 1);
    gallery->compilation = compile_library(folder, names);
    gallery->tree = trait_tree_new(gallery->compilation->project);
    gallery->entries = g_ptr_array_new_with_free_func(entry_free);
    FOR_EACH (const char, name, names) {
        const File *file = file_named(gallery->compilation->project, name);
        if (file) {
            g_ptr_array_add(gallery->entries, entry_new(gallery, file, name));
        }
    }
    FOR_EACH (GalleryEntry, entry, gallery->entries) {
        find_needs(gallery, entry);
    }
    g_ptr_array_sort(gallery->entries, compare_depths);
    group_by_aspect(gallery->entries);
    return gallery;
}

void gallery_free(Gallery *gallery)
{
    g_ptr_array_unref(gallery->entries);
    trait_tree_free(gallery->tree);
    compilation_free(gallery->compilation);
    g_free(gallery);
}

Presence gallery_presence(const GalleryEntry *entry, const Project *project)
{
    const Node *include = find_library_include(project, entry->name);
    if (include) {
        return node_written(include, FIELD_ONLY) ? PRESENCE_PART : PRESENCE_WHOLE;
    }
    return file_named(project, entry->name) ? PRESENCE_NEEDED : PRESENCE_NONE;
}

GPtrArray *gallery_parts(const Gallery *gallery, const GalleryEntry *entry)
{
    const Project *library = gallery->compilation->project;
    const Registry *registries[] = {&library->traits,     &library->choices, &library->populations,
                                    &library->characters, &library->roles,   &library->events,
                                    &library->rules,      &library->goals,   &library->routines};
    GPtrArray *parts = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(registries); i++) {
        FOR_EACH (Named, named, registries[i]->list) {
            /* A rule with no id cannot be included by name. */
            if (named->place.source == entry->file->source && named->node &&
                node_written(named->node, field_named(named->node->element, "id"))) {
                g_ptr_array_add(parts, named);
            }
        }
    }
    return parts;
}
