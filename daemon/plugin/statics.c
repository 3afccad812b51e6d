#include "plugin/statics.h"

#include "base/failure.h"
#include "base/memory.h"
#include "base/text.h"

#include <ctype.h>
#include <gelf.h>
#include <string.h>

#define ADVICE "make it const, or keep it in a fighter's ARENA_VARIABLES or a brain's memory"

enum {
    STARTUP_BYTES = 8 /* that the C runtime's own code has in each of .data and .bss */
};

typedef struct search {
    Elf *elf;
    size_t section_names;
    sim_mistake_handler *on_mistake;
    void *context;
    bool has_names;
    bool is_instrumented; /* a sanitizer keeps data of its own */
    uint64_t unnamed_bytes;
} search;

/* Not .data.rel.ro and the like, which only the loader writes. */
static bool holds_variables(const search *self, size_t index, GElf_Shdr *header) {
    static const char *const names[] = {".data", ".bss", ".tdata", ".tbss"};
    const char *name = gelf_getshdr(elf_getscn(self->elf, index), header)
                           ? elf_strptr(self->elf, self->section_names, header->sh_name)
                           : NULL;
    for (size_t i = 0; name && i < COUNT_OF(names); i++) {
        if (strcmp(name, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

/* The C runtime's flag, and the names that C reserves for compilers. */
static bool is_the_compilers(const char *name) {
    return text_after(name, "__") || text_after(name, ".") || text_after(name, "completed.");
}

static void report_named(const search *self, const char *name) {
    /* For a static inside a function, gcc writes NAME.NUMBER and clang FUNCTION.NAME. */
    int length = (int)strcspn(name, ".");
    const char *rest = name + length;
    failure line;
    if (*rest && !isdigit((unsigned char)rest[1])) {
        failure_set(&line, "`%.64s` in %.*s() is a mutable static; " ADVICE, rest + 1, length, name);
    } else {
        failure_set(&line, "`%.*s` is a mutable static; " ADVICE, length, name);
    }
    self->on_mistake(self->context, line.text);
}

static void read_symbols(search *self, Elf_Scn *section, const GElf_Shdr *table) {
    Elf_Data *symbols = elf_getdata(section, NULL);
    GElf_Sym symbol;
    for (int i = 1; gelf_getsym(symbols, i, &symbol); i++) {
        const char *name = elf_strptr(self->elf, table->sh_link, symbol.st_name);
        GElf_Shdr header;
        if (!name) {
            continue;
        }
        self->is_instrumented |= text_after(name, "__asan_") || text_after(name, "__ubsan_");
        self->has_names |= table->sh_type == SHT_SYMTAB && GELF_ST_BIND(symbol.st_info) == STB_LOCAL &&
                           GELF_ST_TYPE(symbol.st_info) == STT_OBJECT;
        if (table->sh_type == SHT_SYMTAB && symbol.st_size > 0 && !is_the_compilers(name) &&
            holds_variables(self, symbol.st_shndx, &header)) {
            report_named(self, name);
        }
    }
}

void statics_find(const buffer *file, sim_mistake_handler *on_mistake, void *context) {
    elf_version(EV_CURRENT);
    search self = {
        .elf = elf_memory((char *)file->data, file->size), .on_mistake = on_mistake, .context = context};
    elf_getshdrstrndx(self.elf, &self.section_names);
    for (Elf_Scn *section = NULL; (section = elf_nextscn(self.elf, section));) {
        GElf_Shdr header = {0};
        if (holds_variables(&self, elf_ndxscn(section), &header)) {
            uint64_t allowed = header.sh_flags & SHF_TLS ? 0 : STARTUP_BYTES;
            self.unnamed_bytes += header.sh_size > allowed ? header.sh_size - allowed : 0;
        } else if (header.sh_type == SHT_SYMTAB || header.sh_type == SHT_DYNSYM) {
            read_symbols(&self, section, &header);
        }
    }
    if (!self.has_names && !self.is_instrumented && self.unnamed_bytes > 0) {
        failure line;
        failure_set(&line,
                    "it has about %ju bytes of mutable statics; check a build that is not stripped to learn "
                    "their names",
                    (uintmax_t)self.unnamed_bytes);
        on_mistake(context, line.text);
    }
    elf_end(self.elf);
}
