/* Writes a class's page for the editor's help. The editor takes only the descriptions from it, and
 * matches them by name to what was registered. */
#include "class.h"

static const char *escaped(const char *text)
{
    return as_text(CALL(of_string(text), "xml_escape"));
}

static const char *list_methods(const Method *methods, const char *tag)
{
    const char *xml = "";
    for (const Method *each = methods; each && each->name; each++) {
        xml = format("%s<%s name=\"%s\"><description>%s</description></%s>", xml, tag, each->name,
                     escaped(each->help), tag);
    }
    return xml;
}

void class_load_help(const Class *class)
{
    const char *members = "";
    for (const Property *each = class->properties; each && each->name; each++) {
        members = format("%s<member name=\"%s\" type=\"Variant\">%s</member>", members, each->name,
                         escaped(each->help));
    }
    godot.editor_help_load_xml_from_utf8_chars(
        format("<class name=\"%s\"><brief_description>%s</brief_description><methods>%s</methods>"
               "<members>%s</members><signals>%s</signals></class>",
               class->name, escaped(class->help), list_methods(class->methods, "method"), members,
               list_methods(class->signals, "signal")));
}
