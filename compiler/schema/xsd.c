/* The element table as an XML Schema, for completion in text editors. The compiler does not use it:
 * its own checks go further and say more. */
#include "compiler/schema/elements.h"

#include <glib.h>

static const char preamble[] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                               "<!-- Written by `mien schema` from compiler/elements.c. -->\n"
                               "<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">\n"
                               "  <xs:element name=\"mien\" type=\"mien\"/>\n";

static const struct {
    const char *name;
    const char *pattern;
} patterns[] = {
    {"identifier", "[A-Za-z_][A-Za-z0-9_]*"},
    {"number", "[+\\-&#x2212;&#x2013;]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)"
               "([eE][+\\-&#x2212;]?[0-9]+)? ?%?"},
    {"boolean", "[Tt](rue|RUE)|[Ff](alse|ALSE)|yes|no|1|0"},
};

static const char *type_name(const FieldSpec *field)
{
    switch (field->type) {
    case VALUE_IDENTIFIER:
        return "identifier";
    case VALUE_NUMBER:
        return "number";
    case VALUE_BOOLEAN:
        return "boolean";
    default:
        return "xs:string";
    }
}

static void write_meaning(GString *out, int indent, const char *meaning)
{
    g_autofree char *escaped = g_markup_escape_text(meaning, -1);
    g_string_append_printf(
        out, "%*s<xs:annotation><xs:documentation>%s</xs:documentation></xs:annotation>\n", indent,
        "", escaped);
}

static void write_keywords(GString *out, const FieldSpec *field)
{
    bool is_list = field->type == VALUE_KEYWORDS;
    g_string_append(out, "      <xs:simpleType>");
    g_string_append(out, is_list ? "<xs:list><xs:simpleType>" : "");
    g_string_append(out, "<xs:restriction base=\"xs:token\">\n");
    for (const char *const *keyword = field->keywords; *keyword; keyword++) {
        g_string_append_printf(out, "        <xs:enumeration value=\"%s\"/>\n", *keyword);
    }
    g_string_append(out, "      </xs:restriction>");
    g_string_append(out, is_list ? "</xs:simpleType></xs:list>" : "");
    g_string_append(out, "</xs:simpleType>\n");
}

static void write_attribute(GString *out, const FieldSpec *field)
{
    g_string_append_printf(out, "    <xs:attribute name=\"%s\"", field->name);
    if (!field->keywords) {
        g_string_append_printf(out, " type=\"%s\"", type_name(field));
    }
    g_string_append(out, field->required ? " use=\"required\">\n" : ">\n");
    write_meaning(out, 6, field->meaning);
    if (field->keywords) {
        write_keywords(out, field);
    }
    g_string_append(out, "    </xs:attribute>\n");
}

static void write_element(GString *out, Element element)
{
    const ElementSpec *spec = element_spec(element);
    g_string_append_printf(out, "  <xs:complexType name=\"%s\"%s>\n", spec->name,
                           element == ELEMENT_NOTE ? " mixed=\"true\"" : "");
    write_meaning(out, 4, spec->meaning);
    if (spec->children) {
        g_string_append(out, "    <xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">\n");
        for (Element child = 0; child < ELEMENT_COUNT; child++) {
            const char *name = element_spec(child)->name;
            if (element_allows(element, child)) {
                g_string_append_printf(out, "      <xs:element name=\"%s\" type=\"%s\"/>\n", name,
                                       name);
            }
        }
        g_string_append(out, "    </xs:choice>\n");
    }
    for (const Field *field = spec->fields; *field != FIELD_END; field++) {
        write_attribute(out, field_spec(*field));
    }
    g_string_append(out, "  </xs:complexType>\n");
}

char *elements_to_xsd(void)
{
    GString *out = g_string_new(preamble);
    for (size_t i = 0; i < G_N_ELEMENTS(patterns); i++) {
        g_string_append_printf(out,
                               "  <xs:simpleType name=\"%s\"><xs:restriction base=\"xs:token\">\n"
                               "    <xs:pattern value=\"%s\"/>\n"
                               "  </xs:restriction></xs:simpleType>\n",
                               patterns[i].name, patterns[i].pattern);
    }
    for (Element element = 0; element < ELEMENT_COUNT; element++) {
        write_element(out, element);
    }
    g_string_append(out, "</xs:schema>\n");
    return g_string_free(out, false);
}
