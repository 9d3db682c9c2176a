/* Tells the engine of a class, and passes on what the engine tells its instances. */
#include "containers.h"
#include "instance.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    uint32_t type;
    const char *class_name; /* or an integer's enum */
} types[] = {
    [VOID] = {GODOT_TYPE_NIL, ""},
    [BOOL] = {GODOT_TYPE_BOOL, ""},
    [INT] = {GODOT_TYPE_INT, ""},
    [FLOAT] = {GODOT_TYPE_FLOAT, ""},
    [STRING] = {GODOT_TYPE_STRING, ""},
    [NAME] = {GODOT_TYPE_STRING_NAME, ""},
    [PATH] = {GODOT_TYPE_NODE_PATH, ""},
    [BYTES] = {GODOT_TYPE_PACKED_BYTE_ARRAY, ""},
    [STRINGS] = {GODOT_TYPE_PACKED_STRING_ARRAY, ""},
    [ARRAY] = {GODOT_TYPE_ARRAY, ""},
    [DICTIONARY] = {GODOT_TYPE_DICTIONARY, ""},
    [CALLABLE] = {GODOT_TYPE_CALLABLE, ""},
    [ERROR_CODE] = {GODOT_TYPE_INT, "Error"},
    [KIND] = {GODOT_TYPE_INT, "MienProject.Kind"},
    [OUTCOME] = {GODOT_TYPE_INT, "MienWorld.Outcome"},
    [ENTITY] = {GODOT_TYPE_OBJECT, NULL},
    [WORLD] = {GODOT_TYPE_OBJECT, "MienWorld"},
    [PROJECT] = {GODOT_TYPE_OBJECT, "MienProject"},
};

static List bindings;

uint32_t godot_type(Type type)
{
    return types[type].type;
}

static GodotProperty describe(const Class *class, Type type, const char *name)
{
    const char *class_name = type == ENTITY ? class->entity_class : types[type].class_name;
    bool is_enum = types[type].type == GODOT_TYPE_INT && *class_name;
    return (GodotProperty){
        .type = types[type].type,
        .name = raw_name(name),
        .class_name = raw_name(class_name),
        .hint_text = raw_string(""),
        .usage = GODOT_PROPERTY_USAGE_DEFAULT | (is_enum ? GODOT_PROPERTY_USAGE_CLASS_IS_ENUM : 0),
    };
}

static GodotProperty *describe_parameters(const Class *class, const Method *method)
{
    GodotProperty *described = temporary(MOST_PARAMETERS * sizeof *described, NULL);
    for (size_t i = 0; i < parameter_count(method); i++) {
        described[i] = describe(class, method->parameters[i].type, method->parameters[i].name);
    }
    return described;
}

static void register_method(const Class *class, const Method *method, const Property *property)
{
    size_t name_size = strlen(method->name) + 1;
    Binding *binding = allocate(sizeof *binding + name_size);
    *binding = (Binding){*method, property};
    binding->method.name = memcpy(binding + 1, method->name, name_size);
    LIST_APPEND(&bindings, Binding *) = binding;

    Value fallbacks[MOST_PARAMETERS];
    void *defaults[MOST_PARAMETERS];
    uint32_t metadata[MOST_PARAMETERS] = {0};
    GodotProperty result = describe(class, method->result, "");
    GodotMethod described = {
        .name = raw_name(method->name),
        .data = binding,
        .call = binding_call,
        .call_typed = binding_call_typed,
        .flags = GODOT_METHOD_FLAG_NORMAL,
        .has_result = method->result != VOID,
        .result = &result,
        .parameter_count = (uint32_t)parameter_count(method),
        .parameters = describe_parameters(class, method),
        .parameter_metadata = metadata,
        .defaults = defaults,
    };
    for (size_t i = 0; i < described.parameter_count; i++) {
        if (method->parameters[i].is_optional) {
            fallbacks[i] = fallback_of(&method->parameters[i]);
            defaults[described.default_count++] = &fallbacks[i];
        }
    }
    godot.classdb_register_extension_class_method(godot.library, raw_name(class->name), &described);
}

static void register_property(const Class *class, const Property *property)
{
    static const uint32_t usages[] = {
        [INSPECTED] = GODOT_PROPERTY_USAGE_DEFAULT,
        [HIDDEN] = GODOT_PROPERTY_USAGE_STORAGE,
        [UNSAVED] = GODOT_PROPERTY_USAGE_NONE,
    };
    Method getter = {format("%s_%s", property->type == BOOL ? "is" : "get", property->name),
                     .result = property->type};
    Method setter = {format("set_%s", property->name),
                     .parameters = {REQUIRED(property->type, "value")}};
    register_method(class, &getter, property);
    register_method(class, &setter, property);

    GodotProperty described = describe(class, property->type, property->name);
    described.usage = usages[property->storage];
    described.hint = property->hint;
    described.hint_text = raw_string(property->hint_text ? property->hint_text : "");
    void *class_name = raw_name(class->name);
    if (property->group) {
        godot.classdb_register_extension_class_property_group(
            godot.library, class_name, raw_string(property->group), raw_string(""));
    }
    godot.classdb_register_extension_class_property(godot.library, class_name, &described,
                                                    raw_name(setter.name), raw_name(getter.name));
}

static void notify(void *instance, int32_t what, uint8_t is_reversed)
{
    (void)is_reversed;
    Instance *self = instance;
    Scope scope = scope_open();
    hold(self);
    self->class->notify(self, what);
    scope_close(scope);
}

static uint8_t validate_property(void *instance, GodotProperty *property)
{
    Instance *self = instance;
    if (!godot.is_editor || property->type != GODOT_TYPE_STRING_NAME) {
        return false;
    }
    Scope scope = scope_open();
    const char *name = as_text(of_raw(GODOT_TYPE_STRING_NAME, property->name));
    const char *suggestions = self->class->suggest(self, name);
    if (suggestions) {
        property->hint = GODOT_PROPERTY_HINT_ENUM_SUGGESTION;
        replace_raw(property->hint_text, GODOT_TYPE_STRING, of_string(suggestions));
    }
    scope_close(scope);
    return suggestions != NULL;
}

static void get_warnings(void *instance, const void *const *arguments, void *result)
{
    (void)arguments;
    Instance *self = instance;
    Scope scope = scope_open();
    Value warnings = of_type(GODOT_TYPE_PACKED_STRING_ARRAY);
    const char *warning = self->class->warning(self);
    if (warning) {
        CALL(warnings, "append", of_string(warning));
    }
    replace_raw(result, GODOT_TYPE_PACKED_STRING_ARRAY, warnings);
    scope_close(scope);
}

static GodotVirtual find_virtual(void *class, const void *name, uint32_t hash)
{
    (void)class;
    (void)hash;
    Scope scope = scope_open();
    const char *text = as_text(of_raw(GODOT_TYPE_STRING_NAME, name));
    bool is_warnings = strcmp(text, "_get_configuration_warnings") == 0;
    scope_close(scope);
    return is_warnings ? get_warnings : NULL;
}

void class_register(const Class *class)
{
    const GodotClass described = {
        .is_abstract = class->size == 0,
        .is_exposed = true,
        .validate_property = class->suggest ? validate_property : NULL,
        .notify = class->notify ? notify : NULL,
        .create = class->size ? instance_create : NULL,
        .free = instance_free,
        .find_virtual = class->warning ? find_virtual : NULL,
        .data = (void *)class,
    };
    void *name = raw_name(class->name);
    void *parent = raw_name(class->parent ? class->parent->name : class->engine_class);
    godot.classdb_register_extension_class5(godot.library, name, parent, &described);
    for (const Constant *each = class->constants; each && each->name; each++) {
        godot.classdb_register_extension_class_integer_constant(
            godot.library, name, raw_name(each->enumeration), raw_name(each->name), each->value, 0);
    }
    for (const Property *each = class->properties; each && each->name; each++) {
        register_property(class, each);
    }
    for (const Method *each = class->methods; each && each->name; each++) {
        register_method(class, each, NULL);
    }
    for (const Method *each = class->signals; each && each->name; each++) {
        godot.classdb_register_extension_class_signal(godot.library, name, raw_name(each->name),
                                                      describe_parameters(class, each),
                                                      (int64_t)parameter_count(each));
    }
}

void class_unregister(const Class *class)
{
    godot.classdb_unregister_extension_class(godot.library, raw_name(class->name));
}

void classes_free(void)
{
    for (size_t i = 0; i < bindings.count; i++) {
        free(LIST_AT(&bindings, Binding *, i));
    }
    list_clear(&bindings);
    instances_free();
}
