/* Godot's Variants, with the ease of a script. Whatever a function here gives lasts until the
 * innermost scope closes, and every call from the engine opens one. */
#ifndef MIEN_GODOT_VALUE_H
#define MIEN_GODOT_VALUE_H

#include "interface.h"

#include <stdarg.h>
#include <stddef.h>

typedef struct Temporary *Scope;

Scope scope_open(void);
void scope_close(Scope scope);

/* Gives zeroed memory. If `cleanup` is not null, it is given that memory as the scope closes. */
void *temporary(size_t size, void (*cleanup)(void *));
char *format(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
char *format_list(const char *pattern, va_list arguments) __attribute__((format(printf, 1, 0)));

/* A String and a StringName that are in no Variant, as the interface takes them. */
void *raw_string(const char *text);
void *raw_name(const char *text);

typedef struct Value {
    uint64_t opaque[GODOT_SIZE_VARIANT / 8];
} Value;

#define NIL ((Value){{0}})

/* `raw` points to a value of that type. */
Value of_raw(uint32_t type, const void *raw);
Value of_type(uint32_t type); /* its zero, or its empty one */
Value of_bool(bool truth);
Value of_int(int64_t number);
Value of_float(double number);
Value of_string(const char *text);
Value of_name(const char *text);
Value of_object(void *object);
/* An array of that many bytes, which the caller fills through `*bytes`. */
Value of_bytes(size_t size, void **bytes);

Value singleton(const char *name);
Value instantiate(const char *class_name);

uint32_t type_of(Value value);
/* Gives the type's zero if there is no such conversion. */
Value convert(Value value, uint32_t type);
/* Copies out a value of a type that owns nothing, such as a transform. */
void as_raw(Value value, uint32_t type, void *raw);
bool as_bool(Value value);
int64_t as_int(Value value);
double as_float(Value value);
const char *as_text(Value value);
uint64_t as_object_id(Value value);
/* Null also if the object has been freed. */
void *as_object(Value value);
const void *as_bytes(Value value, size_t *size);

/* Makes a value outlast its scope, in a slot that starts as NIL. Keep NIL to let it go. */
void keep(Value *slot, Value value);
/* Overwrites a raw value of the given type, which the engine has made. */
void replace_raw(void *raw, uint32_t type, Value value);

/* An item of an array or a dictionary, or a property of an object. */
Value item_at(Value array, int64_t index);
Value get_field(Value owner, const char *key);
void set_field(Value owner, const char *key, Value value);

enum { MOST_ARGUMENTS = 8 };

/* Calls a method, whose name is a raw StringName. A call that fails gives NIL. */
Value call_method(Value receiver, const void *method, const Value *arguments, size_t count);

#define VALUES(...)                                                                                \
    (const Value[]){NIL, __VA_ARGS__} + 1,                                                         \
        sizeof((const Value[]){NIL, __VA_ARGS__}) / sizeof(Value) - 1
#define CALL(receiver, method, ...) call_method(receiver, raw_name(method), VALUES(__VA_ARGS__))
#define CALL_STATIC(class_name, method, ...)                                                       \
    CALL(singleton("ClassDB"), "class_call_static", of_name(class_name), of_name(method),          \
         __VA_ARGS__)

bool is_class(Value object, const char *class_name);
int64_t size_of(Value container);

#endif
