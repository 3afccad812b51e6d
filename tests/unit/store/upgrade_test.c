/* The real script and store, with the steps of two later versions put into the script's empty list. */
#include "store/keys.h"
#include "store/redis_fixture.h"
#include "store/scripts.h"

#include <criterion/criterion.h>
#include <string.h>

#define EMPTY_LIST "local upgrades = {}"
#define FILL "for i = 1, 3000 do redis.call('HSET', 'arena:player:' .. i, 'old', i) end "
#define COUNT(field)                                                           \
    "local n = 0 for i = 1, 3000 do "                                          \
    "if redis.call('HGET', 'arena:player:' .. i, '" field "') == tostring(i) " \
    "then n = n + 1 end end return tostring(n)"
#define SCHEMA "return redis.call('GET', '" KEY_SCHEMA "')"

static const char later_steps[] =
    "local function renaming(from, to) return function(key)\n"
    "  if redis.call('GET', 'trap') == key then error('the trap') end\n"
    "  local value = string.find(key, 'player') and redis.call('HGET', key, from)\n"
    "  if value then redis.call('HSET', key, to, value) redis.call('HDEL', key, from) end\n"
    "end end\n"
    "local upgrades = {renaming('old', 'middle'), renaming('middle', 'new')}";

typedef struct node {
    store *store;
    failure refusal;
} node;

static store *observer;
static buffer later_script;
static buffer answer;

static void start(void) {
    fixture_start();
    observer = fixture_open_store((store_options){.worker = "old"});
    const char *source = store_script_source(SCRIPT_CHECK_SCHEMA);
    const char *list = strstr(source, EMPTY_LIST);
    cr_assert_not_null(list);
    buffer_printf(&later_script, "%.*s%s%s", (int)(list - source), source, later_steps,
                  list + strlen(EMPTY_LIST));
}

static void stop(void) {
    store_close(observer);
    buffer_free(&later_script);
    buffer_free(&answer);
    fixture_stop();
}

TestSuite(upgrade, .init = start, .fini = stop, .timeout = 60);

static void keep_answer(void *context, const redisReply *reply) {
    (void)context;
    cr_assert_not_null(reply);
    answer.size = 0;
    buffer_append(&answer, reply->str ? reply->str : "", reply->len);
}

static const char *run(const char *script) {
    store_send(observer, COMMAND("EVAL", script, "0"), keep_answer, NULL);
    fixture_settle(observer);
    return (char *)answer.data;
}

static void on_ready(void *context) {
    (void)context;
}

static void on_down(void *context, store_trouble trouble, const char *cause) {
    node *self = context;
    cr_assert_eq(trouble, STORE_REFUSED, "%s", cause);
    failure_set(&self->refusal, "%s", cause);
}

static void begin(node *self, const void *script) {
    *self = (node){0};
    store_options options = {.address = fixture_address(),
                             .schema_script = script,
                             .context = self,
                             .on_ready = on_ready,
                             .on_down = on_down};
    self->store = store_open(&fixture_loop, &options);
}

/* Why it could not start, or "". */
static const char *outcome(node *self) {
    RUN_UNTIL(store_is_ready(self->store) || self->refusal.text[0])
    store_close(self->store);
    return self->refusal.text;
}

static const char *try_starting(const void *script) {
    static node lone;
    begin(&lone, script);
    return outcome(&lone);
}

Test(upgrade, nodes_that_start_together_take_every_key_through_every_step) {
    run(FILL "redis.call('HSET', 'another:player', 'old', 'theirs')");
    node nodes[3];
    for (int i = 0; i < 3; i++) {
        begin(&nodes[i], later_script.data);
    }
    for (int i = 0; i < 3; i++) {
        cr_expect_str_eq(outcome(&nodes[i]), "");
    }
    cr_expect_str_eq(run(COUNT("new")), "3000");
    cr_expect_str_eq(run(SCHEMA), "3");
    cr_expect_str_eq(run("return redis.call('HGET', 'another:player', 'old')"), "theirs");
    cr_expect(strstr(try_starting(NULL), "schema version 3, and this arenad knows only up to 1"));
}

Test(upgrade, one_that_is_cut_short_keeps_old_nodes_out_and_carries_on) {
    run(FILL "redis.call('SET', 'trap', redis.call('SCAN', 0, 'MATCH', 'arena:player:*', 'COUNT', "
             "9999)[2][1500])");
    cr_expect(strstr(try_starting(later_script.data), "the trap"));
    cr_expect_str_neq(run(COUNT("old")), "0");
    cr_expect_str_neq(run(COUNT("middle")), "0");
    cr_expect(strstr(try_starting(NULL), "schema version 1 to 2"));

    run("redis.call('DEL', 'trap')");
    cr_expect_str_eq(try_starting(later_script.data), "");
    cr_expect_str_eq(run(COUNT("new")), "3000");
}

Test(upgrade, nothing_changes_while_an_older_node_holds_a_lease) {
    run(FILL);
    fixture_confirm_match(observer, "match", "{}");
    cr_expect(strstr(try_starting(later_script.data), "stop them all first"));
    cr_expect_str_eq(run(COUNT("old")), "3000");
    cr_expect_str_eq(run(SCHEMA), "1");

    run("redis.call('ZINCRBY', '" KEY_LEASES "', -60000, 'old')");
    cr_expect_str_eq(try_starting(later_script.data), "");
}

Test(upgrade, an_empty_redis_starts_at_the_newest_version) {
    run("redis.call('FLUSHALL')");
    cr_expect_str_eq(try_starting(later_script.data), "");
    cr_expect_str_eq(run(SCHEMA), "3");
}
