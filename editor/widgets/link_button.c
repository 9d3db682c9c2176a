/* Keeps a link's destination as an address, which stays valid across compilations. */
#include "editor/widgets/link_button.h"

typedef struct Destination {
    Address address;
    Field field;
} Destination;

static void destination_free(void *data)
{
    address_clear(&((Destination *)data)->address);
    g_free(data);
}

static void on_clicked(GtkWidget *button, MienSession *session)
{
    const Destination *destination = g_object_get_data(G_OBJECT(button), "destination");
    session_reveal(session, destination->address, destination->field);
}

GtkWidget *link_button_new(MienSession *session, GtkWidget *child)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", child, "css-classes",
                                     (const char *[]){"flat", "line", NULL}, NULL);
    g_object_set_data_full(G_OBJECT(button), "destination", g_new0(Destination, 1),
                           destination_free);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_clicked), session, 0);
    return button;
}

void link_button_point(GtkWidget *button, const Project *project, const Node *node, Field field)
{
    Destination *destination = g_object_get_data(G_OBJECT(button), "destination");
    address_keep(&destination->address, address_of_node(project, node));
    destination->field = field;
}
