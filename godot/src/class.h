/* Godot classes, described by tables. The rows give the engine its methods, properties and signals,
 * and the editor its help. */
#ifndef MIEN_GODOT_CLASS_H
#define MIEN_GODOT_CLASS_H

#include "value.h"

typedef enum Type {
    VOID,
    BOOL,
    INT,
    FLOAT,
    STRING,
    NAME,
    PATH,
    BYTES,
    STRINGS,
    ARRAY,
    DICTIONARY,
    CALLABLE,
    ERROR_CODE,
    KIND,
    OUTCOME,
    ENTITY,
    WORLD,
    PROJECT,
} Type;

typedef struct Class Class;

/* The start of each class's own struct. */
typedef struct Instance {
    const Class *class;
    void *object; /* null once Godot has freed it */
    unsigned holds;
} Instance;

typedef struct Argument {
    Type type; /* which says what else is set; VOID past the last */
    Value value;
    int64_t integer;
    double number;
    const char *text;
    void *instance; /* may be null */
} Argument;

typedef struct Parameter {
    Type type;
    const char *name;
    bool is_optional;
    double fallback; /* an optional object is null */
} Parameter;

/* clang-format off */
#define REQUIRED(type, name) {type, name, false, 0}
#define DEFAULT(type, name, fallback) {type, name, true, fallback}
/* clang-format on */

enum { MOST_PARAMETERS = 6 };

/* A signal has no result and no handler. */
typedef struct Method {
    const char *name;
    Type result;
    Parameter parameters[MOST_PARAMETERS];
    const char *help;
    /* After an error it gives NIL, and the caller gets the zero of the result's type. */
    Value (*handler)(Instance *self, const Argument *arguments);
} Method;

typedef enum Storage { INSPECTED, HIDDEN, UNSAVED } Storage;

/* Its field is a bool, an int64_t, a double, a `char *` for STRING and NAME, or else a Value. */
typedef struct Property {
    const char *name;
    Type type;
    size_t offset;
    const char *help;
    void (*changed)(Instance *self);
    double start;
    double least; /* with `most`, if that is not zero, the range outside which a set is refused */
    double most;
    Storage storage;
    uint32_t hint;
    const char *hint_text;
    const char *group; /* one that starts here, in the inspector */
} Property;

typedef struct Constant {
    const char *enumeration;
    const char *name;
    int64_t value;
} Constant;

/* Each list ends with a zeroed row, and may be null. So may each function. */
struct Class {
    const char *name;
    const char *help;
    const Class *parent;
    const char *engine_class; /* its nearest ancestor in the engine */
    const char *entity_class; /* what ENTITY is in its signatures */
    Type type;                /* ENTITY, WORLD or PROJECT */
    size_t size;              /* zero if it is abstract */
    const Property *properties;
    const Method *methods;
    const Method *signals;
    const Constant *constants;
    void (*notify)(Instance *self, int32_t what);
    /* Godot has freed the object, though a call on it may still be running. */
    void (*detach)(Instance *self);
    void (*destroy)(Instance *self);
    /* For the editor: a property's drop-down, with commas between; a warning in the scene tree. */
    const char *(*suggest)(Instance *self, const char *property);
    const char *(*warning)(Instance *self);
};

void class_register(const Class *class);
void class_unregister(const Class *class);
void class_load_help(const Class *class);
/* Frees what registering took, once no class is left. */
void classes_free(void);

uint32_t godot_type(Type type);

/* Gives null unless the object is alive and of that type. The pointer is only compared. */
void *instance_of(const void *object, Type type);
/* NIL for null, and once the object has been freed. */
Value of_instance(const void *instance);
/* A script can free an object from any signal. This keeps its struct until the scope closes. */
void hold(void *instance);

/* These go to Godot's log, after the path of the node or resource. */
void fail(const void *instance, const char *pattern, ...) __attribute__((format(printf, 2, 3)));
void warn(const void *instance, const char *pattern, ...) __attribute__((format(printf, 2, 3)));

#endif
