/* Read first by `./dev lint --quick`. GLib defines five functions for each of GTK's thousand types,
 * and clang-tidy would spend a third of its time on their bodies. Here they are only declared. */
#if __has_include(<glib.h>)
#include <glib.h>

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
/* NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses): the name is GLib's. */
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)                                  \
    typedef Type *Type##_autoptr;                                                                  \
    void glib_autoptr_cleanup_##Type(Type **pointer);
/* NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses) */
#endif
