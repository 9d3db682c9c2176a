/* The addon's entry point. */
#include "entity.h"

Godot godot;

static const Class *const classes[] = {
    &project_class,      &world_class,        &entity_2d_class, &entity_3d_class,
    &character_2d_class, &character_3d_class, &thing_2d_class,  &thing_3d_class,
};
enum { CLASS_COUNT = sizeof classes / sizeof *classes };

/* NOLINTNEXTLINE(bugprone-macro-parentheses): the arguments are parts of a type. */
#define LOOK_UP(Result, name, ...) godot.name = (Result(*)(__VA_ARGS__))godot.lookup(#name);

static void start(void *data, uint32_t level)
{
    (void)data;
    Scope scope = scope_open();
    if (level == GODOT_INITIALIZATION_SCENE) {
        godot.is_editor = as_bool(CALL(singleton("Engine"), "is_editor_hint"));
        worlds_start();
        for (size_t i = 0; i < CLASS_COUNT; i++) {
            class_register(classes[i]);
        }
    } else if (level == GODOT_INITIALIZATION_EDITOR && godot.is_editor) {
        GODOT_EDITOR_FUNCTIONS(LOOK_UP)
        for (size_t i = 0; i < CLASS_COUNT; i++) {
            class_load_help(classes[i]);
        }
    }
    scope_close(scope);
}

static void stop(void *data, uint32_t level)
{
    (void)data;
    if (level == GODOT_INITIALIZATION_SCENE) {
        Scope scope = scope_open();
        for (size_t i = CLASS_COUNT; i > 0; i--) {
            class_unregister(classes[i - 1]);
        }
        scope_close(scope);
        classes_free();
    }
}

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

EXPORTED uint8_t mien_godot_start(GodotLookup lookup, void *library, GodotEntry *entry);

uint8_t mien_godot_start(GodotLookup lookup, void *library, GodotEntry *entry)
{
    godot.lookup = lookup;
    godot.library = library;
    GODOT_FUNCTIONS(LOOK_UP)
    *entry = (GodotEntry){GODOT_INITIALIZATION_SCENE, NULL, start, stop};
    return true;
}
