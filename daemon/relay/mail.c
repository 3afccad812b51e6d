#include "relay/mail.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

void relay_mail_write(const relay_mail *mail, char text[RELAY_MAIL_BYTES]) {
    if (mail->is_leaving) {
        snprintf(text, RELAY_MAIL_BYTES, "unwatch %s %s", mail->match, mail->relay);
    } else {
        snprintf(text, RELAY_MAIL_BYTES, "watch %s %s %d %s", mail->match, mail->relay, mail->viewers,
                 mail->stream[0] ? mail->stream : "-");
    }
}

static bool take_word(char **rest, char *word, size_t capacity) {
    const char *found = strsep(rest, " ");
    return found && found[0] && text_copy(word, capacity, found);
}

bool relay_mail_read(relay_mail *mail, const char *bytes, size_t size) {
    char text[RELAY_MAIL_BYTES] = "";
    memcpy(text, bytes, size < sizeof text ? size : sizeof text - 1);
    *mail = (relay_mail){.is_leaving = text_after(text, "unwatch ") != NULL};
    if (!mail->is_leaving && !text_after(text, "watch ")) {
        return false;
    }
    char *rest = strchr(text, ' ') + 1;
    if (!take_word(&rest, mail->match, sizeof mail->match) ||
        !take_word(&rest, mail->relay, sizeof mail->relay)) {
        return false;
    }
    if (mail->is_leaving) {
        return true;
    }
    const char *digits = strsep(&rest, " ");
    int64_t viewers;
    if (!digits || !text_to_number(digits, 0, MATCH_MAX_VIEWERS, &viewers)) {
        return false;
    }
    mail->viewers = (int32_t)viewers;
    return take_word(&rest, mail->stream, sizeof mail->stream);
}
