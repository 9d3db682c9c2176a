/* Applies a translation, and checks it against the text that it is for. */
#include "compiler/source/source.h"
#include "compiler/translate/po.h"
#include "compiler/translate/texts.h"
#include "compiler/translate/translate.h"

#define UPDATE_ADVICE "bring the file up to date with 'mien export FILE -o %s', and %s"

typedef struct Translator {
    Builder *builder;
    const Translation *translation;
    GHashTable *used; /* a set of po_message_t */
} Translator;

/* Any line can name its speaker, and its target if it has one. False after an error. */
static bool check_names(const Translator *translator, const Text *text, po_message_t message)
{
    Diagnostics *diagnostics = translator->builder->diagnostics;
    const char *unknown = NULL;
    uint32_t wanted = names_in_text(*text->words, NULL);
    uint32_t given = names_in_text(po_message_msgstr(message), &unknown);
    uint32_t known = NAMES_SELF | (text->choice->target != MIEN_SORT_NOBODY ? NAMES_TARGET : 0);
    uint32_t extra = given & ~(wanted | known);
    uint32_t lacking = wanted & ~given & ~(uint32_t)NAMES_UNKNOWN;
    if (extra) {
        const char *word = extra & NAMES_UNKNOWN ? unknown : placeholder_of(extra);
        hint(report(diagnostics, translation_place(translator->translation, message),
                    CODE_BAD_TRANSLATION,
                    "no name will take the place of %.*s in the translation of '%s'",
                    (int)strcspn(word, "}") + 1, word, text->context),
             "words in braces are not translated: copy them as they are");
    } else if (lacking) {
        hint(report(diagnostics, translation_place(translator->translation, message),
                    CODE_MISMATCHED_TRANSLATION, "the translation of '%s' leaves out %s",
                    text->context, placeholder_of(lacking)),
             "put it where the name belongs");
    }
    return !extra;
}

static void report_untranslated(const Translator *translator, const Text *text,
                                po_message_t message)
{
    const Translation *translation = translator->translation;
    Diagnostics *diagnostics = translator->builder->diagnostics;
    const char *path = translation->source->path;
    po_message_t earlier = message ? NULL : translation_find(translation, text->context, NULL);
    if (earlier && !po_message_is_obsolete(earlier)) {
        g_hash_table_add(translator->used, earlier);
        hint(report(diagnostics, translation_place(translation, earlier),
                    CODE_MISMATCHED_TRANSLATION,
                    "'%s' has been reworded since it was translated, and is now \"%s\"",
                    text->context, *text->words),
             UPDATE_ADVICE, path, "review this entry");
    } else if (message && *po_message_msgstr(message)) {
        hint(report(diagnostics, translation_place(translation, message), CODE_UNTRANSLATED,
                    "the translation of '%s' is marked as fuzzy, so it is not used", text->context),
             "review it, and take the mark off");
    } else if (message) {
        hint(report(diagnostics, translation_place(translation, message), CODE_UNTRANSLATED,
                    "'%s' has no translation", text->context),
             "fill in its msgstr");
    } else {
        hint(report(diagnostics, text->place, CODE_UNTRANSLATED, "'%s' is not in %s", text->context,
                    path),
             UPDATE_ADVICE, path, "translate it");
    }
}

static void translate_text(const Translator *translator, const Text *text)
{
    po_message_t message = translation_find(translator->translation, text->context, *text->words);
    message = message && !po_message_is_obsolete(message) ? message : NULL;
    g_hash_table_add(translator->used, message);
    if (!message || !*po_message_msgstr(message) || po_message_is_fuzzy(message)) {
        report_untranslated(translator, text, message);
    } else if (!g_utf8_validate(po_message_msgstr(message), -1, NULL)) {
        hint(report(translator->builder->diagnostics,
                    translation_place(translator->translation, message), CODE_BAD_TRANSLATION,
                    "the translation of '%s' is not UTF-8", text->context),
             "write the letters themselves, not escapes such as \\351");
    } else if (!text->option || check_names(translator, text, message)) {
        *text->words = pool_printf(translator->builder->pool, "%s", po_message_msgstr(message));
    }
}

static void report_unused(const Translator *translator)
{
    const Translation *translation = translator->translation;
    FOR_EACH (struct po_message, message, translation->messages) {
        if (!g_hash_table_contains(translator->used, message) && *po_message_msgstr(message) &&
            !po_message_is_obsolete(message)) {
            hint(report(translator->builder->diagnostics, translation_place(translation, message),
                        CODE_MISMATCHED_TRANSLATION,
                        "the project has no text for this entry, \"%s\", to translate",
                        po_message_msgid(message)),
                 UPDATE_ADVICE, translation->source->path, "it is set aside");
        }
    }
}

void translate_project(Builder *builder, const char *path)
{
    Project *project = builder->project;
    Source *source = source_new(path);
    source->order = project->sources->len;
    g_ptr_array_add(project->sources, source);
    g_ptr_array_add(project->dependencies, source->path);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = file_read(path, (size_t)MAX_SOURCE_MIB << 20, &error);
    if (!bytes) {
        hint(report(builder->diagnostics, (Place){source, 0}, CODE_UNREADABLE,
                    "cannot read the translation: %s", error->message),
             "start one with 'mien export FILE -o %s'", path);
        return;
    }
    g_autoptr(Translation) translation = translation_read(source, bytes, builder->diagnostics);
    if (!translation) {
        return;
    }
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    Translator translator = {builder, translation, used};
    const GPtrArray *texts = list_texts(project, builder->scratch);
    FOR_EACH (const Text, text, texts) {
        translate_text(&translator, text);
    }
    report_unused(&translator);
}
