/* The part of Godot's C interface that the addon uses, as of Godot 4.5 with 32-bit reals.
 * scripts/check_interface.py compares every declaration here with the engine's own header. */
#ifndef MIEN_GODOT_INTERFACE_H
#define MIEN_GODOT_INTERFACE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    GODOT_SIZE_VARIANT = 24,
    GODOT_SIZE_STRING = 8,
    GODOT_SIZE_STRINGNAME = 8,
    GODOT_SIZE_VECTOR3 = 12,

    GODOT_TYPE_NIL = 0,
    GODOT_TYPE_BOOL = 1,
    GODOT_TYPE_INT = 2,
    GODOT_TYPE_FLOAT = 3,
    GODOT_TYPE_STRING = 4,
    GODOT_TYPE_VECTOR2 = 5,
    GODOT_TYPE_VECTOR3 = 9,
    GODOT_TYPE_TRANSFORM2D = 11,
    GODOT_TYPE_TRANSFORM3D = 18,
    GODOT_TYPE_STRING_NAME = 21,
    GODOT_TYPE_NODE_PATH = 22,
    GODOT_TYPE_OBJECT = 24,
    GODOT_TYPE_CALLABLE = 25,
    GODOT_TYPE_DICTIONARY = 27,
    GODOT_TYPE_ARRAY = 28,
    GODOT_TYPE_PACKED_BYTE_ARRAY = 29,
    GODOT_TYPE_PACKED_STRING_ARRAY = 34,

    GODOT_OK = 0,
    GODOT_ERR_UNCONFIGURED = 3,
    GODOT_ERR_INVALID_DATA = 30,
    GODOT_CALL_OK = 0,
    GODOT_CALL_ERROR_INVALID_ARGUMENT = 2,
    GODOT_CALL_ERROR_TOO_MANY_ARGUMENTS = 3,
    GODOT_CALL_ERROR_TOO_FEW_ARGUMENTS = 4,

    GODOT_PROPERTY_HINT_RANGE = 1,
    GODOT_PROPERTY_HINT_ENUM_SUGGESTION = 3,
    GODOT_PROPERTY_HINT_LAYERS_3D_PHYSICS = 11,
    GODOT_PROPERTY_HINT_RESOURCE_TYPE = 17,
    GODOT_PROPERTY_HINT_TYPE_STRING = 23,
    GODOT_PROPERTY_USAGE_NONE = 0,
    GODOT_PROPERTY_USAGE_STORAGE = 2,
    GODOT_PROPERTY_USAGE_DEFAULT = 6,
    GODOT_PROPERTY_USAGE_CLASS_IS_ENUM = 65536,
    GODOT_METHOD_FLAG_NORMAL = 1,

    GODOT_NOTIFICATION_POSTINITIALIZE = 0,
    GODOT_NOTIFICATION_ENTER_TREE = 10,
    GODOT_NOTIFICATION_EXIT_TREE = 11,
    GODOT_NOTIFICATION_INTERNAL_PHYSICS_PROCESS = 26,
    GODOT_NOTIFICATION_POST_ENTER_TREE = 27,

    GODOT_INITIALIZATION_SCENE = 2,
    GODOT_INITIALIZATION_EDITOR = 3,
};

/* GDExtensionCallError */
typedef struct GodotCallError {
    uint32_t code;
    int32_t argument;
    int32_t expected;
} GodotCallError;

/* GDExtensionPropertyInfo */
typedef struct GodotProperty {
    uint32_t type;
    void *name;
    void *class_name;
    uint32_t hint;
    void *hint_text;
    uint32_t usage;
} GodotProperty;

/* GDExtensionClassMethodInfo */
typedef struct GodotMethod {
    void *name;
    void *data;
    void (*call)(void *, void *, const void *const *, int64_t, void *, GodotCallError *);
    void (*call_typed)(void *, void *, const void *const *, void *);
    uint32_t flags;
    uint8_t has_result;
    GodotProperty *result;
    uint32_t result_metadata;
    uint32_t parameter_count;
    GodotProperty *parameters;
    uint32_t *parameter_metadata;
    uint32_t default_count;
    void **defaults;
} GodotMethod;

typedef void (*GodotFunction)(void);
typedef void (*GodotVirtual)(void *, const void *const *, void *);
typedef void (*GodotConverter)(void *, void *);
typedef void (*GodotDestructor)(void *);
typedef void *(*GodotContents)(void *);
typedef GodotFunction (*GodotLookup)(const char *);

/* GDExtensionClassCreationInfo4 */
typedef struct GodotClass {
    uint8_t is_virtual;
    uint8_t is_abstract;
    uint8_t is_exposed;
    uint8_t is_runtime;
    const void *unused_before[7];
    uint8_t (*validate_property)(void *, GodotProperty *);
    void (*notify)(void *, int32_t, uint8_t);
    const void *unused_between[3];
    void *(*create)(void *, uint8_t);
    void (*free)(void *, void *);
    const void *unused_recreate[1];
    GodotVirtual (*find_virtual)(void *, const void *, uint32_t);
    const void *unused_after[2];
    void *data;
} GodotClass;

/* GDExtensionInitialization */
typedef struct GodotEntry {
    uint32_t first_level;
    void *data;
    void (*start)(void *, uint32_t);
    void (*stop)(void *, uint32_t);
} GodotEntry;

/* Each row is a function's result, the name by which it is looked up, and its parameters. */
/* clang-format off */
#define GODOT_FUNCTIONS(F) \
    F(void, print_error, const char *, const char *, const char *, int32_t, uint8_t) \
    F(void, print_warning, const char *, const char *, const char *, int32_t, uint8_t) \
    F(void, variant_new_copy, void *, const void *) \
    F(void, variant_destroy, void *) \
    F(void, variant_construct, uint32_t, void *, const void *const *, int32_t, GodotCallError *) \
    F(void, variant_call, void *, const void *, const void *const *, int64_t, void *, \
      GodotCallError *) \
    F(void, variant_get, const void *, const void *, void *, uint8_t *) \
    F(void, variant_set, void *, const void *, const void *, uint8_t *) \
    F(uint32_t, variant_get_type, const void *) \
    F(uint8_t, variant_booleanize, const void *) \
    F(void, variant_stringify, const void *, void *) \
    F(uint8_t, variant_can_convert_strict, uint32_t, uint32_t) \
    F(uint64_t, variant_get_object_instance_id, const void *) \
    F(GodotConverter, get_variant_from_type_constructor, uint32_t) \
    F(GodotConverter, get_variant_to_type_constructor, uint32_t) \
    F(GodotContents, variant_get_ptr_internal_getter, uint32_t) \
    F(GodotDestructor, variant_get_ptr_destructor, uint32_t) \
    F(void, string_new_with_utf8_chars, void *, const char *) \
    F(int64_t, string_to_utf8_chars, const void *, char *, int64_t) \
    F(void, string_name_new_with_utf8_chars, void *, const char *) \
    F(uint8_t *, packed_byte_array_operator_index, void *, int64_t) \
    F(const uint8_t *, packed_byte_array_operator_index_const, const void *, int64_t) \
    F(void *, global_get_singleton, const void *) \
    F(void, object_set_instance, void *, const void *, void *) \
    F(void *, object_get_instance_from_id, uint64_t) \
    F(void, ref_set_object, void *, void *) \
    F(void *, classdb_construct_object2, const void *) \
    F(void, classdb_register_extension_class5, void *, const void *, const void *, \
      const GodotClass *) \
    F(void, classdb_register_extension_class_method, void *, const void *, const GodotMethod *) \
    F(void, classdb_register_extension_class_integer_constant, void *, const void *, const void *, \
      const void *, int64_t, uint8_t) \
    F(void, classdb_register_extension_class_property, void *, const void *, \
      const GodotProperty *, const void *, const void *) \
    F(void, classdb_register_extension_class_property_group, void *, const void *, const void *, \
      const void *) \
    F(void, classdb_register_extension_class_signal, void *, const void *, const void *, \
      const GodotProperty *, int64_t) \
    F(void, classdb_unregister_extension_class, void *, const void *)

/* An exported game lacks these. */
#define GODOT_EDITOR_FUNCTIONS(F) \
    F(void, editor_help_load_xml_from_utf8_chars, const char *)
/* clang-format on */

/* NOLINTNEXTLINE(bugprone-macro-parentheses): the arguments are parts of a declaration. */
#define GODOT_FIELD(Result, name, ...) Result (*name)(__VA_ARGS__);

typedef struct Godot {
    GODOT_FUNCTIONS(GODOT_FIELD)
    GODOT_EDITOR_FUNCTIONS(GODOT_FIELD)
    GodotLookup lookup;
    void *library;
    bool is_editor;
} Godot;

extern Godot godot;

#endif
