/* Names columns, and reads characters' labels. */
#include "editor/model/cast/column.h"

#include "compiler/edit/address.h"
#include "compiler/model/headings.h"

#include <glib/gi18n.h>

Column column_called(const Project *project, const char *id)
{
    const Trait *trait = find_trait(project, NULL, id);
    return (Column){trait && trait->named.taken ? trait : NULL, heading_label(id)};
}

const char *column_id(Column column)
{
    return column.trait ? column.trait->named.id : label_heading(column.label);
}

const char *column_title(Column column)
{
    static const char *const titles[LABEL_COLUMNS] = {N_("Id"),   N_("Name"), N_("Like"),
                                                      N_("Tags"), N_("Ties"), N_("Biography")};
    return column.trait ? trait_title(column.trait) : _(titles[column.label]);
}

char *label_text(const Project *project, const Character *character, uint32_t label)
{
    if (label == COLUMN_BIOGRAPHY) {
        return address_note(project, (Address){ELEMENT_CHARACTER, .id = character->named.id});
    }
    if (label == COLUMN_TAGS && character->tags) {
        return g_strjoinv(" ", character->tags);
    }
    const char *texts[LABEL_COLUMNS] = {[COLUMN_ID] = character->named.id,
                                        [COLUMN_NAME] = character->named.name,
                                        [COLUMN_LIKE] = character->like_id};
    return g_strdup(texts[label] ? texts[label] : "");
}
