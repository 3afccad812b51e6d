// Installs the build in a prefix, and as a .deb in a root of the test's own, with the real dpkg and scripts.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { promisify } from "node:util";
import { buildDir, runProgram, sourceDir, startArena, temporaryFolder } from "../support/arena.mjs";
import { playFrom } from "../support/installation.mjs";
import { readMatch } from "../support/service.mjs";

/** What users get, rather than the sanitized build. */
const release = process.env.ARENA_OTHER_BUILD ?? buildDir;
const PATH = `${process.env.PATH}:/usr/sbin:/sbin`;

async function run(command, args, env = {}) {
  const output = await promisify(execFile)(command, args, { env: { ...process.env, PATH, ...env } });
  return output.stdout + output.stderr;
}

function edit(path, change) {
  fs.writeFileSync(path, change(fs.readFileSync(path, "utf8")));
}

/** An empty system. Under fakeroot its files have owners, whoever runs the test. */
function makeSystem() {
  const folder = temporaryFolder();
  const root = join(folder, "root");
  for (const part of ["etc", "var/lib/dpkg"]) fs.mkdirSync(join(root, part), { recursive: true });
  const flags = [`--root=${root}`, `--log=${folder}/log`, "--force-script-chrootless,depends,unsafe-io"];
  const dpkg = (...args) => run("fakeroot", ["dpkg", ...flags, ...args]);
  return { at: (path) => join(root, path), root, dpkg };
}

/** The same package as a later version. */
async function makeUpgrade(deb, version) {
  const tree = join(temporaryFolder(), "tree");
  await run("dpkg-deb", ["--raw-extract", deb, tree]);
  edit(join(tree, "DEBIAN/control"), (text) => text.replace(/^Version: .*/m, `Version: ${version}`));
  await run("dpkg-deb", ["--root-owner-group", "-Znone", "--build", tree, `${tree}.deb`]);
  return `${tree}.deb`;
}

/** A PATH that has only the programs of Debian's redis-tools. */
async function pathOfRedisTools() {
  const bin = temporaryFolder();
  fs.symlinkSync(
    (await run("sh", ["-c", "command -v redis-check-rdb"])).trim(),
    join(bin, "redis-check-rdb"),
  );
  return bin;
}

async function testPrefix(t) {
  const stage = temporaryFolder();
  await run("cmake", ["--install", release, "--prefix", "/opt/my games"], { DESTDIR: stage });
  assert.deepEqual(fs.readdirSync(stage), ["opt"]);
  const prefix = join(stage, "moved elsewhere");
  fs.renameSync(join(stage, "opt/my games"), prefix);

  await t.test("it has no link into the checkout, and plays a match", async () => {
    assert.equal(await run("find", [prefix, "-type", "l"]), "");
    await playFrom(prefix);
  });

  await t.test("the man pages have every line of every --help", async () => {
    const squeezed = (text) => text.replace(/\s+/g, "");
    const help = async (name, ...args) => (await runProgram(name, [...args, "--help"], { prefix })).stdout;
    async function assertHas(page, helps) {
      const text = await run("groff", ["-man", "-Tascii", "-ww", "-P-cbou", join(prefix, "share/man", page)]);
      assert.doesNotMatch(text, /warning:|@[A-Z]+@/);
      for (const line of helps.join("").replaceAll("Usage: ", "").replaceAll(prefix, "PREFIX").split("\n")) {
        assert.ok(squeezed(text).includes(squeezed(line)), `${page} lacks: ${line}`);
      }
    }
    await assertHas("man8/arenad.8", [await help("arenad")]);
    const table = fs.readFileSync(join(sourceDir, "daemon/cli/arena.c"), "utf8");
    const commands = [...table.matchAll(/^ {4}\{"(\w+)", (?:NULL|"([\w-]+)")/gm)];
    assert.ok(commands.length > 15);
    const helps = commands.map(([, ...words]) => help("arena", ...words.filter(Boolean)));
    await assertHas("man1/arena.1", await Promise.all(helps));
  });
}

async function testDeb(t) {
  const output = temporaryFolder();
  await run("cpack", ["--config", join(release, "CPackConfig.cmake"), "-B", output]);
  const deb = join(
    output,
    fs.readdirSync(output).find((name) => name.endsWith(".deb")),
  );
  const { at, root, dpkg } = makeSystem();
  const config = at("etc/arena/arenad.conf");
  const unit = at("lib/systemd/system/arena.service");
  const isEnabled = () => fs.readdirSync(at("etc/systemd/system/multi-user.target.wants")).length > 0;
  const folders = ["--plugin-dir", at("var/lib/arena-plugins"), "--stage-dir", at("var/lib/arena-stages")];
  const service = { dataDir: at("var/lib/arena"), args: ["--config", config, ...folders] };
  let played;

  await t.test("it depends on what is linked, loaded and run, and on no system Redis", async () => {
    const needs = await run("dpkg-deb", ["--field", deb, "Depends"]);
    for (const name of ["libwebsockets-evlib-uv", "redis-tools", "libhiredis", "libuv1", "libseccomp2"]) {
      assert.match(needs, new RegExp(`(^|, )${name}`));
    }
    assert.doesNotMatch(await run("dpkg-deb", ["--field", deb, "Depends", "Recommends"]), /redis-server/);
  });

  await t.test(
    "installing makes a user and its folders, enables the service, and plays a match",
    async () => {
      const paths = ["var/lib/arena", "var/backups/arena", "etc/arena", "var/lib/arena-plugins"].map(at);
      const said = await dpkg(`--post-invoke=stat -c '%u:%g %a' ${paths.join(" ")}`, "--install", deb);
      const account = /^arena:x:(\d+):(\d+):.*:\/var\/lib\/arena:.*nologin$/m;
      const [, user, group] = fs.readFileSync(at("etc/passwd"), "utf8").match(account);
      const owners = [`${user}:${group} 700`, `${user}:${group} 700`, `0:${group} 750`, "0:0 755"];
      assert.deepEqual(said.match(/^\d+:\d+ \d+$/gm), owners);
      assert.ok(isEnabled());
      const checked = await runProgram("arenad", ["--config", config, "--check-config"], {
        prefix: at("usr"),
      });
      assert.match(checked.stdout, /^data_dir = \/var\/lib\/arena$/m);
      played = await playFrom(at("usr"), { ...service, env: { PATH: await pathOfRedisTools() } });
    },
  );

  await t.test("it has every file that the operator's guide names", () => {
    const guide = fs.readFileSync(at("usr/share/doc/arena/operating.md"), "utf8");
    const paths = guide.match(/\/(usr\/share|etc|var\/lib|var\/backups)\/arena[\w/.-]*/g);
    assert.ok(paths.length > 5);
    assert.deepEqual(
      paths.filter((path) => !fs.existsSync(at(path))),
      [],
    );
  });

  await t.test("arenad takes the variables of the container's files", async () => {
    const read = (name) => fs.readFileSync(join(sourceDir, "deploy/container", name), "utf8");
    const variables = [
      ...read("Dockerfile").matchAll(/(ARENA_\w+)=(\S+)/g),
      ...read("compose.yaml").matchAll(/(ARENA_\w+): (.+)/g),
    ];
    const env = Object.fromEntries(
      variables.map(([, name, value]) => [name, value.replace(/^\//, `${root}/`)]),
    );
    const { stdout, stderr } = await runProgram("arenad", ["--check-config"], { prefix: at("usr"), env });
    assert.equal(stderr, "");
    for (const line of ["data_dir = /var/lib/arena", "listen = 0.0.0.0:8080", "172.16.0.0/12"])
      assert.ok(stdout.includes(line), line);
  });

  await t.test("systemd accepts the unit, and finds it hardened", async () => {
    const copy = join(temporaryFolder(), "arena.service");
    fs.writeFileSync(copy, fs.readFileSync(unit, "utf8").replaceAll("=/usr/bin/", `=${root}/usr/bin/`));
    assert.equal(await run("systemd-analyze", ["verify", "--man=no", "--recursive-errors=no", copy]), "");
    await run("systemd-analyze", ["security", "--offline=true", "--threshold=20", copy]);
    const { stdout } = await runProgram("arenad", ["--check-config"]);
    const stopSeconds = fs.readFileSync(unit, "utf8").match(/^TimeoutStopSec=(\d+)$/m)[1];
    assert.ok(Number(stopSeconds) > Number(stdout.match(/^drain_seconds = (\d+)$/m)[1]));
  });

  await t.test("an upgrade keeps the data, an edited config and a disabled service", async () => {
    edit(config, (text) => `${text}exhibitions = 9\n`);
    const edited = fs.readFileSync(config, "utf8");
    fs.rmSync(at("etc/systemd/system/multi-user.target.wants/arena.service"));
    await dpkg("--install", await makeUpgrade(deb, "900"));
    assert.equal(fs.readFileSync(config, "utf8"), edited);
    assert.ok(!isEnabled());
    assert.match(await dpkg("--status", "arena"), /^Status: install ok installed$.*^Version: 900$/ms);
    const arena = await startArena({ prefix: at("usr"), workers: 1, ...service });
    assert.deepEqual(await readMatch(arena, played.id).finally(arena.stop), played);
  });

  await t.test("removing keeps the config, and even a purge keeps the data", async () => {
    const listData = () => run("find", [service.dataDir, "-type", "f", "-printf", "%p %s\n"]);
    const data = await listData();
    assert.match(data, /appendonly/);
    await dpkg("--remove", "arena");
    assert.deepEqual([at("usr/bin/arenad"), unit, config].map(fs.existsSync), [false, false, true]);
    assert.match(await dpkg("--purge", "arena"), /Keeping \/var\/lib\/arena,/);
    assert.deepEqual([at("etc/arena"), at("var/backups/arena")].map(fs.existsSync), [false, false]);
    assert.equal(await listData(), data);
  });
}

describe("installing", { concurrency: true }, () => {
  test("in a prefix with a space, by way of DESTDIR, and then moved", { concurrency: 1 }, testPrefix);
  test("as a .deb", { concurrency: 1 }, testDeb);
});
