#include "value.h"

#include "containers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Temporary {
    struct Temporary *older;
    void (*cleanup)(void *);
    uint64_t memory[];
} Temporary;

/* Godot loads resources and makes nodes on any thread. */
static _Thread_local Temporary *newest;

Scope scope_open(void)
{
    return newest;
}

void scope_close(Scope scope)
{
    while (newest != scope) {
        Temporary *ended = newest;
        newest = ended->older;
        if (ended->cleanup) {
            ended->cleanup(ended->memory);
        }
        free(ended);
    }
}

void *temporary(size_t size, void (*cleanup)(void *))
{
    Temporary *made = allocate(sizeof *made + size);
    made->older = newest;
    made->cleanup = cleanup;
    newest = made;
    return made->memory;
}

char *format_list(const char *pattern, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, pattern, again) + 1;
    va_end(again);
    char *text = temporary(size, NULL);
    vsnprintf(text, size, pattern, arguments);
    return text;
}

char *format(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *text = format_list(pattern, arguments);
    va_end(arguments);
    return text;
}

void *raw_string(const char *text)
{
    void *raw = temporary(GODOT_SIZE_STRING, godot.variant_get_ptr_destructor(GODOT_TYPE_STRING));
    godot.string_new_with_utf8_chars(raw, text);
    return raw;
}

void *raw_name(const char *text)
{
    void *raw =
        temporary(GODOT_SIZE_STRINGNAME, godot.variant_get_ptr_destructor(GODOT_TYPE_STRING_NAME));
    godot.string_name_new_with_utf8_chars(raw, text);
    return raw;
}

uint32_t type_of(Value value)
{
    return godot.variant_get_type(&value);
}

/* Hands a new Variant to the scope. Its bytes may be moved, and the simplest kinds own nothing. */
static Value scoped(Value value)
{
    if (type_of(value) > GODOT_TYPE_FLOAT) {
        *(Value *)temporary(sizeof value, godot.variant_destroy) = value;
    }
    return value;
}

Value of_raw(uint32_t type, const void *raw)
{
    Value value = NIL;
    godot.get_variant_from_type_constructor(type)(&value, (void *)raw);
    return scoped(value);
}

Value of_type(uint32_t type)
{
    Value value = NIL;
    GodotCallError error;
    godot.variant_construct(type, &value, NULL, 0, &error);
    return scoped(value);
}

Value of_bool(bool truth)
{
    return of_raw(GODOT_TYPE_BOOL, &truth);
}

Value of_int(int64_t number)
{
    return of_raw(GODOT_TYPE_INT, &number);
}

Value of_float(double number)
{
    return of_raw(GODOT_TYPE_FLOAT, &number);
}

Value of_string(const char *text)
{
    return of_raw(GODOT_TYPE_STRING, raw_string(text));
}

Value of_name(const char *text)
{
    return of_raw(GODOT_TYPE_STRING_NAME, raw_name(text));
}

Value of_object(void *object)
{
    return object ? of_raw(GODOT_TYPE_OBJECT, &object) : NIL;
}

static void *byte_array_in(Value *value)
{
    return godot.variant_get_ptr_internal_getter(GODOT_TYPE_PACKED_BYTE_ARRAY)(value);
}

Value of_bytes(size_t size, void **bytes)
{
    Value array = of_type(GODOT_TYPE_PACKED_BYTE_ARRAY);
    CALL(array, "resize", of_int((int64_t)size));
    *bytes = size ? godot.packed_byte_array_operator_index(byte_array_in(&array), 0) : NULL;
    return array;
}

Value singleton(const char *name)
{
    return of_object(godot.global_get_singleton(raw_name(name)));
}

Value instantiate(const char *class_name)
{
    return CALL(singleton("ClassDB"), "instantiate", of_name(class_name));
}

Value convert(Value value, uint32_t type)
{
    if (type_of(value) == type) {
        return value;
    }
    Value converted = NIL;
    GodotCallError error;
    godot.variant_construct(type, &converted, (const void *[]){&value}, 1, &error);
    return error.code == GODOT_CALL_OK ? scoped(converted) : of_type(type);
}

void as_raw(Value value, uint32_t type, void *raw)
{
    Value converted = convert(value, type);
    godot.get_variant_to_type_constructor(type)(raw, &converted);
}

bool as_bool(Value value)
{
    return godot.variant_booleanize(&value);
}

int64_t as_int(Value value)
{
    int64_t number = 0;
    as_raw(value, GODOT_TYPE_INT, &number);
    return number;
}

double as_float(Value value)
{
    double number = 0;
    as_raw(value, GODOT_TYPE_FLOAT, &number);
    return number;
}

const char *as_text(Value value)
{
    void *string = raw_string("");
    godot.variant_stringify(&value, string);
    int64_t length = godot.string_to_utf8_chars(string, NULL, 0);
    char *text = temporary((size_t)length + 1, NULL);
    godot.string_to_utf8_chars(string, text, length);
    return text;
}

uint64_t as_object_id(Value value)
{
    return type_of(value) == GODOT_TYPE_OBJECT ? godot.variant_get_object_instance_id(&value) : 0;
}

void *as_object(Value value)
{
    uint64_t id = as_object_id(value);
    return id ? godot.object_get_instance_from_id(id) : NULL;
}

const void *as_bytes(Value value, size_t *size)
{
    Value array = convert(value, GODOT_TYPE_PACKED_BYTE_ARRAY);
    *size = (size_t)size_of(array);
    return *size ? godot.packed_byte_array_operator_index_const(byte_array_in(&array), 0)
                 : (const void *)"";
}

void keep(Value *slot, Value value)
{
    Value old = *slot;
    godot.variant_new_copy(slot, &value);
    godot.variant_destroy(&old);
}

void replace_raw(void *raw, uint32_t type, Value value)
{
    GodotDestructor destroy = godot.variant_get_ptr_destructor(type);
    if (destroy) {
        destroy(raw);
    }
    as_raw(value, type, raw);
}

static Value look_up(Value owner, Value key)
{
    Value value = NIL;
    uint8_t is_valid = 0;
    godot.variant_get(&owner, &key, &value, &is_valid);
    return scoped(value);
}

Value item_at(Value array, int64_t index)
{
    return look_up(array, of_int(index));
}

Value get_field(Value owner, const char *key)
{
    return look_up(owner, of_string(key));
}

void set_field(Value owner, const char *key, Value value)
{
    Value name = of_string(key);
    uint8_t is_valid = 0;
    godot.variant_set(&owner, &name, &value, &is_valid);
}

Value call_method(Value receiver, const void *method, const Value *arguments, size_t count)
{
    const void *pointers[MOST_ARGUMENTS] = {0};
    for (size_t i = 0; i < count; i++) {
        pointers[i] = &arguments[i];
    }
    Value result = NIL;
    GodotCallError error;
    godot.variant_call(&receiver, method, pointers, (int64_t)count, &result, &error);
    return scoped(result);
}

bool is_class(Value object, const char *class_name)
{
    return as_bool(CALL(object, "is_class", of_string(class_name)));
}

int64_t size_of(Value container)
{
    return as_int(CALL(container, "size"));
}
