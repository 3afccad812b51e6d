#include "plugin/imports.h"

#include "base/memory.h"
#include "base/text.h"

#include <gelf.h>
#include <string.h>

enum {
    MAX_NAMED = 6
};

/* Pure functions, ways to crash, and what compilers and sanitizers add by themselves. */
static const char *const allowed_names[] = {
    "memcpy",       "memmove",       "memset",       "memcmp", "bcmp",           "strlen",         "strcmp",
    "__memcpy_chk", "__memmove_chk", "__memset_chk", "abort",  "__cxa_finalize", "__gmon_start__",
};
static const char *const allowed_prefixes[] = {"_ITM_", "__stack_chk_", "__asan_", "__ubsan_"};

static bool is_allowed(const char *name) {
    for (size_t i = 0; i < COUNT_OF(allowed_names); i++) {
        if (strcmp(name, allowed_names[i]) == 0) {
            return true;
        }
    }
    for (size_t i = 0; i < COUNT_OF(allowed_prefixes); i++) {
        if (text_after(name, allowed_prefixes[i])) {
            return true;
        }
    }
    return false;
}

static int list_forbidden(Elf *elf, Elf_Scn *section, const GElf_Shdr *header, buffer *names) {
    Elf_Data *symbols = elf_getdata(section, NULL);
    int count = 0;
    GElf_Sym symbol;
    for (int i = 1; gelf_getsym(symbols, i, &symbol); i++) {
        const char *name = elf_strptr(elf, header->sh_link, symbol.st_name);
        if (symbol.st_shndx == SHN_UNDEF && name && *name && !is_allowed(name) && count++ < MAX_NAMED) {
            buffer_printf(names, "%s%.40s", names->size ? ", " : "", name);
        }
    }
    if (count > MAX_NAMED) {
        buffer_printf(names, " and %d more", count - MAX_NAMED);
    }
    return count;
}

bool imports_check(const buffer *file, failure *why) {
    elf_version(EV_CURRENT);
    Elf *elf = elf_memory((char *)file->data, file->size);
    Elf_Scn *section = NULL;
    GElf_Shdr header = {0};
    do {
        section = elf_nextscn(elf, section);
    } while (section && gelf_getshdr(section, &header) && header.sh_type != SHT_DYNSYM);

    buffer names = {0};
    bool passed = header.sh_type == SHT_DYNSYM || FAIL(why, "it is not a shared object");
    if (passed && list_forbidden(elf, section, &header, &names) > 0) {
        passed = FAIL(why, "it imports %s; a plugin may not use the clock, I/O, allocation or any library",
                      (const char *)names.data);
    }
    buffer_free(&names);
    elf_end(elf);
    return passed;
}
