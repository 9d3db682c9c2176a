/* Writes the manual page, mien(1), in roff. */
#include "cli/reference/reference.h"
#include "config.h"

/* Escapes the text so that roff prints it unchanged, and a command can be pasted from the page. */
static void print_roff(const char *before, const char *text, const char *after)
{
    g_autoptr(GString) escaped = g_string_new(text);
    g_string_replace(escaped, "\\", "\\e", 0);
    g_string_replace(escaped, "-", "\\-", 0);
    g_string_replace(escaped, "'", "\\(aq", 0);
    printf("%s%s%s%s", before, *text == '.' ? "\\&" : "", escaped->str, after);
}

static void print_option(const OptionDoc *option)
{
    puts(".TP");
    if (option->letter) {
        printf("\\fB\\-%c\\fR, ", option->letter);
    }
    print_roff("\\fB\\-\\-", option->name, "\\fR");
    if (option->placeholder) {
        print_roff(" \\fI", option->placeholder, "\\fR");
    }
    print_roff("\n", option->help, "\n");
}

static void print_command(const CommandDoc *doc)
{
    const Command *command = doc->command;
    print_roff(".SS mien ", command->name, "");
    print_roff(" ", command->operands, "\n");
    print_roff("", command->summary, "\n");
    FOR_EACH (const OptionDoc, option, doc->options) {
        if (strcmp(option->name, "help") != 0 && strcmp(option->name, "json") != 0) {
            print_option(option);
        }
    }
    print_roff(".PP\nExample:\n.RS\n", command->example, "\n.RE\n");
}

void print_manual_page(const GPtrArray *docs)
{
    puts(".TH MIEN 1 \"\" \"Mien " PROJECT_VERSION "\" \"User Commands\"\n"
         ".nh\n.ad l\n"
         ".SH NAME\n"
         "mien \\- give game characters a personality and emotions\n"
         ".SH SYNOPSIS\n"
         "\\fBmien\\fR \\fICOMMAND\\fR [\\fIOPTION\\fR...]\n"
         ".SH DESCRIPTION\n"
         "Checks XML and CSV sources, compiles them to the blob that a game loads, and shows what\n"
         "they do. \\fIFILE\\fR is a source or a blob wherever both make sense.\n"
         ".SH OPTIONS\n"
         ".TP\n\\fB\\-\\-help\\fR\nList the commands; after a command, its options\n"
         ".TP\n\\fB\\-\\-version\\fR\nShow the version\n"
         ".TP\n\\fB\\-\\-json\\fR\nPrint any command's result as JSON\n"
         ".TP\n\\fB\\-\\-generate\\fR \\fBman\\fR|\\fBbash\\fR|\\fBzsh\\fR|\\fBfish\\fR\n"
         "Print this page, or a shell's completion\n"
         ".SH COMMANDS");
    FOR_EACH (const CommandDoc, doc, docs) {
        print_command(doc);
    }
    puts(".SH EXIT STATUS\n"
         ".TP\n0\nFine.\n"
         ".TP\n1\nBad content, a failed expectation, or for diff a change in behaviour.\n"
         ".TP\n2\nBad usage, or a file named on the command line cannot be read or written.\n"
         ".SH ENVIRONMENT\n"
         ".TP\n.B MIEN_LIBRARY\n"
         "The folder that \\fBlibrary:\\fR names in an include, in place of the installed one.\n"
         ".SH SEE ALSO\n"
         ".BR mien\\-editor (1)");
}
