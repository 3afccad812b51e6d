#include "store/redis_fixture.h"

#include <criterion/criterion.h>
#include <ftw.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

uv_loop_t fixture_loop;
char fixture_folder[] = "/tmp/arena-redis-XXXXXX";

static store_address address;
static pid_t server;

void fixture_start(void) {
    failure why;
    cr_assert(mkdtemp(fixture_folder) && file_join(&address.socket, fixture_folder, "redis.sock", &why));
    server = fork();
    if (server == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        execlp("redis-server", "redis-server", "--port", "0", "--unixsocket", address.socket.text, "--dir",
               fixture_folder, "--save", "", "--logfile", "redis.log", NULL);
        _exit(EXIT_FAILURE);
    }
    cr_assert_gt(server, 0);
    cr_assert_eq(uv_loop_init(&fixture_loop), 0);
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts;
    (void)kind;
    (void)place;
    return remove(path);
}

void fixture_stop(void) {
    kill(server, SIGKILL);
    waitpid(server, NULL, 0);
    nftw(fixture_folder, remove_entry, 1, FTW_DEPTH | FTW_PHYS);
    uv_run(&fixture_loop, UV_RUN_DEFAULT);
    cr_assert_eq(uv_loop_close(&fixture_loop), 0);
}

const store_address *fixture_address(void) {
    return &address;
}

static void on_ready(void *context) {
    (void)context;
}

static void on_down(void *context, store_trouble trouble, const char *cause) {
    (void)context;
    cr_assert_neq(trouble, STORE_REFUSED, "%s", cause);
    cr_assert_eq(waitpid(server, NULL, WNOHANG), 0, "redis-server is not running");
}

store *fixture_open_store(store_options options) {
    options.address = &address;
    options.on_ready = on_ready;
    options.on_down = on_down;
    store *opened = store_open(&fixture_loop, &options);
    RUN_UNTIL(store_is_ready(opened))
    return opened;
}

redisContext *fixture_connect(void) {
    for (;;) {
        redisContext *redis = redisConnectUnix(address.socket.text);
        if (!redis->err) {
            return redis;
        }
        redisFree(redis);
        cr_assert_eq(waitpid(server, NULL, WNOHANG), 0, "redis-server is not running");
        uv_sleep(1);
    }
}

static void on_pong(void *answered, store_answer answer) {
    cr_assert_eq(answer, STORE_YES);
    *(bool *)answered = true;
}

void fixture_settle(store *sender) {
    static bool answered;
    answered = false;
    store_ping(sender, on_pong, &answered);
    RUN_UNTIL(answered)
}

static void expect_lease(void *context, const store_lease *lease) {
    (void)context;
    cr_assert_not_null(lease);
}

static void keep_verdict(void *kept, store_verdict verdict) {
    *(store_verdict *)kept = verdict;
}

store_verdict fixture_confirm_match(store *worker, const char *id, const char *facts) {
    static store_verdict verdict;
    store_renewal renewal = {.profile = "{\"sockets\":\"ws/\",\"places\":0,\"offers\":\"\"}"};
    store_renew(worker, &renewal, expect_lease, NULL);
    store_resume_data live = {.id = id, .fence = 1, .facts = facts, .needs = "", .terms = "", .proof = ""};
    store_confirm_match(worker, &live, keep_verdict, &verdict);
    fixture_settle(worker);
    return verdict;
}
