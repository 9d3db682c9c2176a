/* Writes the table of elements as an XML Schema, for completion in text editors. The compiler does
 * not use the schema, because its own checks go further and give better messages. */
#include "analysis/export/schema.h"
#include "compiler/schema/elements.h"
#include "compiler/source/xml_writer.h"

static const struct {
    const char *name;
    const char *pattern;
} simple_types[] = {
    {"identifier", "[A-Za-z_][A-Za-z0-9_]*"},
    {"number", "[+\\-\u2212\u2013]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][+\\-\u2212]?[0-9]+)? ?%?"},
    {"boolean", "[Tt](rue|RUE)|[Ff](alse|ALSE)|yes|no|1|0"},
};

static const char *type_name(const FieldSpec *field)
{
    switch (field->type) {
    case VALUE_IDENTIFIER:
        return "identifier";
    case VALUE_NUMBER:
        return field->may_be_name ? "xs:string" : "number";
    case VALUE_BOOLEAN:
        return "boolean";
    default:
        return "xs:string";
    }
}

static void write_meaning(XmlWriter *xml, const char *meaning)
{
    xml_open(xml, "xs:annotation");
    xml_open_inline(xml, "xs:documentation");
    xml_text(xml, meaning);
    xml_close(xml);
    xml_close(xml);
}

/* Restricts a token by one `facet` for each of `values`, which ends in null. */
static void write_restriction(XmlWriter *xml, const char *facet, const char *const *values)
{
    xml_open(xml, "xs:restriction");
    xml_attribute(xml, "base", "xs:token");
    for (; *values; values++) {
        xml_open(xml, facet);
        xml_attribute(xml, "value", *values);
        xml_close(xml);
    }
    xml_close(xml);
}

static void write_keywords(XmlWriter *xml, const FieldSpec *field)
{
    xml_open(xml, "xs:simpleType");
    if (field->type == VALUE_KEYWORDS) {
        xml_open(xml, "xs:list");
        xml_open(xml, "xs:simpleType");
        write_restriction(xml, "xs:enumeration", field->keywords);
        xml_close(xml);
        xml_close(xml);
    } else {
        write_restriction(xml, "xs:enumeration", field->keywords);
    }
    xml_close(xml);
}

static void write_attribute(XmlWriter *xml, const FieldSpec *field)
{
    xml_open(xml, "xs:attribute");
    xml_attribute(xml, "name", field->name);
    if (!field->keywords) {
        xml_attribute(xml, "type", type_name(field));
    }
    if (field->required) {
        xml_attribute(xml, "use", "required");
    }
    write_meaning(xml, field->meaning);
    if (field->keywords) {
        write_keywords(xml, field);
    }
    xml_close(xml);
}

/* Each element has a type of the same name. */
static void declare_element(XmlWriter *xml, Element element)
{
    xml_open(xml, "xs:element");
    xml_attribute(xml, "name", element_spec(element)->name);
    xml_attribute(xml, "type", element_spec(element)->name);
    xml_close(xml);
}

/* What an override may have depends on what it changes, which a schema cannot say. */
static bool may_hold(Element parent, Element child)
{
    bool is_part = !element_allows(ELEMENT_MIEN, child) && child != ELEMENT_MIEN;
    return element_allows(parent, child) || (parent == ELEMENT_OVERRIDE && is_part) ||
           (child == ELEMENT_OVERRIDE && (parent == ELEMENT_OVERRIDE || parent == ELEMENT_ACTION));
}

/* Each name that any element or attribute has, as free text. */
static void write_override_attributes(XmlWriter *xml)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (Field field = FIELD_END + 1; field < FIELD_COUNT; field++) {
        if (g_hash_table_add(seen, (void *)field_spec(field)->name)) {
            xml_open(xml, "xs:attribute");
            xml_attribute(xml, "name", field_spec(field)->name);
            xml_close(xml);
        }
    }
}

static void write_children(XmlWriter *xml, Element element)
{
    xml_open(xml, "xs:choice");
    xml_attribute(xml, "minOccurs", "0");
    xml_attribute(xml, "maxOccurs", "unbounded");
    for (Element child = 0; child < ELEMENT_COUNT; child++) {
        if (may_hold(element, child)) {
            declare_element(xml, child);
        }
    }
    xml_close(xml);
}

static void write_element_type(XmlWriter *xml, Element element)
{
    const ElementSpec *spec = element_spec(element);
    xml_open(xml, "xs:complexType");
    xml_attribute(xml, "name", spec->name);
    if (element == ELEMENT_NOTE) {
        xml_attribute(xml, "mixed", "true");
    }
    write_meaning(xml, spec->meaning);
    if (element != ELEMENT_NOTE) {
        write_children(xml, element);
    }
    if (element == ELEMENT_OVERRIDE) {
        write_override_attributes(xml);
    } else {
        for (const Field *field = spec->fields; *field != FIELD_END; field++) {
            write_attribute(xml, field_spec(*field));
        }
    }
    xml_close(xml);
}

char *elements_to_xsd(void)
{
    GString *out = g_string_new(NULL);
    XmlWriter *xml = xml_begin(out);
    xml_comment(xml, "Written by `mien schema` from the tables in compiler/schema/.");
    xml_open(xml, "xs:schema");
    xml_attribute(xml, "xmlns:xs", "http://www.w3.org/2001/XMLSchema");
    declare_element(xml, ELEMENT_MIEN);
    for (size_t i = 0; i < G_N_ELEMENTS(simple_types); i++) {
        xml_open(xml, "xs:simpleType");
        xml_attribute(xml, "name", simple_types[i].name);
        write_restriction(xml, "xs:pattern", (const char *const[]){simple_types[i].pattern, NULL});
        xml_close(xml);
    }
    for (Element element = 0; element < ELEMENT_COUNT; element++) {
        write_element_type(xml, element);
    }
    xml_finish(xml);
    return g_string_free(out, false);
}
