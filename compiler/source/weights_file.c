/* Looks into a file of weights without compiling it. */
#include "compiler/source/weights_file.h"

#include "compiler/source/node.h"
#include "compiler/source/source.h"
#include "compiler/source/text.h"

bool holds_only_weights(GBytes *bytes, const char *policy)
{
    g_autoptr(Pool) pool = pool_new();
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    g_autoptr(Source) source = source_new("");
    bool lossy = false;
    const Node *root = source_decode(source, bytes, SOURCE_XML, diagnostics)
                           ? node_tree_read(source, pool, &lossy, diagnostics)
                           : NULL;
    if (!root || diagnostics->errors > 0) {
        return g_bytes_get_size(bytes) == 0;
    }
    const Node *node = root->first_child;
    while (node && same_id(node_text(node, FIELD_POLICY, ""), policy)) {
        node = node->next;
    }
    return node == NULL;
}
