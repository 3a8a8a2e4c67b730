"""hoplint.exe under wine: command_line.py LINUX_BUILD EXE [FOLDER OF LEVELS...]. See run.sh."""
import contextlib
import fcntl
import json
import os
import pty
import re
import shutil
import struct
import subprocess
import sys
import tempfile
import termios
import time
import unittest
from pathlib import Path
from unittest import mock
from urllib.parse import quote

PROJECT = Path(__file__).resolve().parents[2]
LINUX, EXE, *FOLDERS = [str(Path(word).resolve()) for word in sys.argv[1:]]
DRIVE_C = Path(os.environ["WINEPREFIX"], "drive_c")

GOOD = b".P.C.G.\n#######\n"
RAGGED = b".P.C.G.\n######\n"
LEGEND = b"legend: {solid: X, empty: ., spawn: P, checkpoint: C, goal: G}\r\n"
FOREIGN = "niveau é 面 🙂"


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "waited for a minute"
        time.sleep(0.1)


def running_programs():
    """The first word of each command line, which is empty for a process that has ended."""
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            yield (process / "cmdline").read_bytes().split(b"\0")[0].decode(errors="replace").strip()


class Case(unittest.TestCase):
    """Each test has a folder of its own on drive C."""

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(dir=DRIVE_C, prefix="hoplint"))
        self.addCleanup(shutil.rmtree, self.folder)
        self.absolute = f"C:/{self.folder.name}"

    def put(self, name, data):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return path

    def start(self, program, words, stdin=b"", cwd=None):
        return subprocess.run([*program, *words], input=stdin, capture_output=True, cwd=cwd or self.folder, timeout=900)

    def windows(self, *words, status=0, **options):
        result = self.start(["wine", EXE], words, **options)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def same(self, *words, spelt=None, **options):
        """Both builds give the same bytes. `spelt` is how the words are typed on Windows."""
        linux = self.start([LINUX], words, **options)
        windows = self.windows(*(spelt or words), status=linux.returncode, **options)
        self.assertEqual(windows.stdout.split(b"\n"), linux.stdout.split(b"\n"))
        self.assertEqual(windows.stderr, linux.stderr)
        return linux


class SameBytes(Case):
    def test_examples(self):
        folders = ["levels", "broken", "moves", "maps"]
        report = self.same("check", "--format", "json", *folders, cwd=PROJECT / "examples")
        self.assertIn(b"quarry.tmx", report.stdout)

    def test_generated_pack(self):
        self.assertEqual(self.same("generate", "--count", "4").returncode, 0)
        self.windows("generate", "--count", "4", "--seed", "7", "--out", f"{self.absolute}\\new\\pack")
        self.assertEqual(len(list((self.folder / "new/pack").iterdir())), 4)
        self.assertEqual(self.same("check", "--format", "json").returncode, 0)

    def test_given_folders(self):
        if not FOLDERS:
            self.skipTest("no folder was given")
        for folder in FOLDERS:
            self.assertIn(b'"verdict"', self.same("check", "--format", "json", cwd=folder).stdout)

    def test_calibration(self):
        self.put("a.lvl", b"....................\n" * 6 + b".P.C..............G.\n" + b"#" * 20 + b"\n")
        ticks = self.start([LINUX], ["replay", "a.lvl", "--trace", "8R 8RJ"]).stdout.decode().splitlines()
        places = [[round(float(field)) for field in tick.split()[1:3]] for tick in ticks]
        rows = [f"{held},{x},{y}\n" for held, (x, y) in zip(["R"] * 8 + ["RJ"] * 8, places)]
        self.put("play.csv", "".join(["buttons,x,y\n", *rows]).encode())
        self.assertIn(b"run_speed", self.same("calibrate", "a.lvl", "--trace", "play.csv").stdout)

    def test_other_commands(self):
        for command in [
            "check broken --color always",
            "check broken --format sarif",
            "route levels/rooftops.txt --format svg",
            "report levels --format html",
            "envelope",
            "replay levels/rooftops.txt --trace 20R 20RJ",
        ]:
            with self.subTest(command):
                self.assertTrue(self.same(*command.split(), cwd=PROJECT / "examples").stdout)


class Paths(Case):
    def test_backslashes_are_shown_as_slashes(self):
        self.put("a/b/one.lvl", RAGGED)
        self.same("check", "a/b/one.lvl", spelt=["check", ".\\a\\b\\one.lvl"])
        self.same("check", "a/", spelt=["check", "a\\"])
        self.same("check", "a/gone.lvl", spelt=["check", "a\\gone.lvl"])

    def test_wildcards_are_expanded(self):
        self.put("a/one.lvl", RAGGED)
        self.put("a/two.lvl", RAGGED)
        self.same("check", "a/one.lvl", "a/two.lvl", spelt=["check", "a\\*.lvl"])

    def test_drives(self):
        self.put("a/one.lvl", RAGGED)
        name = self.folder.name
        for path in [f"c:\\{name}\\a", f"\\\\?\\C:\\{name}\\a"]:
            report = self.windows("check", "--format", "short", path, cwd=PROJECT)
            self.assertTrue(report.stdout.startswith(f"C:/{name}/a/one.lvl:2:".encode()), report.stdout)

        sarif = self.windows("check", "--format", "sarif", self.absolute, cwd=PROJECT)
        self.assertIn(f'"file:///C%3A/{name}/a/one.lvl"'.encode(), sarif.stdout)

    def test_settings_are_found_and_extended(self):
        self.put("base/legend.yaml", b"extends: classic\r\n" + LEGEND)
        self.put("game/levels/one.lvl", b".P.C.G.\r\nXXXXXXX\r\n")
        self.put("game/levels/old/two.lvl", RAGGED)
        for base, old in [("..\\base", "levels/old"), (f"c:\\{self.folder.name}\\base", f"{self.absolute}/game/*/old")]:
            self.put("game/.hoplint.yaml", f"extends: '{base}\\legend.yaml'\nexclude: ['{old}']\n".encode())
            self.windows("check", f"C:\\{self.folder.name}\\game", "--fail-on", "warning")

    def test_a_glob_in_the_wrong_case_is_told(self):
        self.put("levels/one.lvl", GOOD)
        self.put(".hoplint.yaml", b"overrides: [{files: ['Levels/*.lvl'], rules: {tight-hop: off}}]\n")
        self.assertIn(b"case counts", self.same("check").stderr)

    def test_a_map_refers_with_backslashes(self):
        shutil.copytree(PROJECT / "examples/maps/tiled", self.folder, dirs_exist_ok=True)
        self.put("sets/quarry.tsx", (self.folder / "quarry.tsx").read_bytes())
        (self.folder / "quarry.tsx").unlink()
        text = (self.folder / "quarry.tmx").read_bytes()
        self.assertIn(b'"quarry.tsx"', text)
        self.put("quarry.tmx", text.replace(b'"quarry.tsx"', b'"sets\\quarry.tsx"'))
        self.windows("check", "quarry.tmx")

    def test_names_that_are_not_ascii(self):
        self.put(f"{FOREIGN}/{FOREIGN}.lvl", RAGGED)
        self.assertIn(FOREIGN.encode(), self.same("check").stdout)
        self.same("check", f"{FOREIGN}.lvl", cwd=self.folder / FOREIGN)

    def test_a_baseline_is_the_same(self):
        self.put(f"a/{FOREIGN}.lvl", RAGGED)
        self.put("b/windows.json", b"")
        self.start([LINUX], ["check", "a", "--write-baseline", "b/linux.json"])
        self.windows("check", f"{self.absolute}\\a", "--write-baseline", "b\\windows.json")
        self.assertEqual((self.folder / "b/windows.json").read_bytes(), (self.folder / "b/linux.json").read_bytes())

    def test_init_writes_the_same(self):
        self.put(f"levels/{FOREIGN}.txt", GOOD)
        settings = self.folder / ".hoplint.yaml"
        self.start([LINUX], ["init"])
        expected = settings.read_bytes()
        settings.unlink()
        self.windows("init")
        self.assertEqual(settings.read_bytes(), expected)

    def test_a_hook_needs_no_git(self):
        self.put("a/one.lvl", RAGGED)
        self.same("check", "--only-levels", "a")


class LongPaths(Case):
    """Wine takes a path of any length, so these also read its log for paths that Windows would refuse."""

    DEEP = "/".join(["a folder with a long name" * 2] * 6)

    def start(self, program, words, **options):
        if program[0] != "wine":
            return super().start(program, words, **options)

        with mock.patch.dict(os.environ, WINEDEBUG="-all,trace+file"):
            result = super().start(program, words, **options)
        # Every call that takes a path goes through this function. The log cuts paths short.
        given = re.findall(rb'RtlDosPathNameToNtPathName_U\w* \(L"(.*)', result.stderr)
        deep = [path for path in given if path.count(b"long name") >= 10]
        self.assertTrue(deep)
        self.assertEqual([path for path in deep if not path.startswith(rb"\\\\?\\")], [])

        result.stderr = re.sub(rb"(?m)^[0-9a-f]{4}:trace:file:.*\n", b"", result.stderr)
        return result

    def test_levels_and_their_settings_are_read(self):
        self.put(f"{self.DEEP}/.hoplint.yaml", b"extends: ../legend.yaml\n")
        self.put(f"{self.DEEP}/../legend.yaml", LEGEND)
        self.put(f"{self.DEEP}/{FOREIGN}.lvl", RAGGED.replace(b"#", b"X"))
        for path in [".", self.DEEP, f"{self.DEEP}/./{FOREIGN}.lvl"]:
            self.assertIn(b"Checked 1 level: 1 warning", self.same("check", path).stdout)

    def test_files_are_made_and_replaced(self):
        self.windows("generate", "--count", "1", "--out", f"{self.absolute}/{self.DEEP}")
        path = self.put(f"{self.DEEP}/a.lvl", RAGGED)
        self.windows("fix", f"{self.DEEP}/a.lvl")
        self.assertNotEqual(path.read_bytes(), RAGGED)

        self.windows("check", "--output", f"{self.DEEP}/report")
        self.assertEqual((path.parent / "report").read_bytes(), b"Checked 2 levels: no findings.\n")
        self.assertEqual(len(os.listdir(path.parent)), 3)


class Streams(Case):
    def test_standard_input_is_binary(self):
        self.same("check", "-", "--format", "json", stdin=b".P.\x1aC.G.\r\n########\r\n")

    def test_a_console_shows_colour_and_any_name(self):
        self.put("é.lvl", RAGGED)
        ours, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 50, 100, 0, 0))
        environment = {name: value for name, value in os.environ.items() if name not in ("NO_COLOR", "TERM")}
        streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
        with subprocess.Popen(["wine", EXE, "check"], cwd=self.folder, env=environment, **streams):
            os.close(theirs)
            shown = b""
            try:
                while more := os.read(ours, 4096):
                    shown += more
            except OSError:  # how a terminal ends
                pass
        os.close(ours)
        self.assertIn("é.lvl".encode(), shown)
        self.assertRegex(shown, rb"\x1b\[[0-9;]*[39]3m")

    def test_the_language_server(self):
        self.put(f"{FOREIGN}/.hoplint.yaml", b"no-such-key: 1\n")
        self.put("plain/.hoplint.yaml", LEGEND)
        server = subprocess.Popen(["wine", EXE, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=PROJECT)
        self.addCleanup(server.communicate)
        self.addCleanup(server.kill)

        def send(**message):
            body = json.dumps({"jsonrpc": "2.0", **message}, indent=1).replace("\n", "\r\n").encode()
            server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
            server.stdin.flush()

        def receive():
            header = server.stdout.readline() + server.stdout.readline()
            self.assertRegex(header, rb"\AContent-Length: \d+\r\n\r\n\Z")
            return json.loads(server.stdout.read(int(header.split()[1])))

        def open_and_await(uri, awaited):
            document = {"uri": uri, "version": 1, "languageId": "text", "text": ".P.C.G.\r\nXXXXXX\r\n"}
            send(method="textDocument/didOpen", params={"textDocument": document})
            while (told := receive().get("params", {})).get("uri") != awaited:
                pass
            return told["diagnostics"]

        send(id=1, method="initialize", params={"capabilities": {}})
        self.assertIn("capabilities", receive()["result"])

        # The legend is found, so the short row is the only fault.
        uri = f"file:///c%3A/{self.folder.name}/plain/a.lvl"
        self.assertEqual([found["code"] for found in open_and_await(uri, uri)], ["ragged-row"])

        folder = f"file:///C%3A/{self.folder.name}/{quote(FOREIGN)}"
        self.assertIn("no-such-key", open_and_await(f"{folder}/a.lvl", f"{folder}/.hoplint.yaml")[0]["message"])

        send(id=2, method="shutdown")
        send(method="exit")
        self.assertEqual(server.wait(timeout=60), 0)


class Fix(Case):
    def test_the_file_is_replaced_and_keeps_its_line_ends(self):
        path = self.put(f"a/{FOREIGN}.lvl", RAGGED.replace(b"\n", b"\r\n"))
        twin = self.put("twin.lvl", path.read_bytes())
        self.same("fix", "--diff", "a")

        before = path.stat().st_ino
        linux = self.start([LINUX], ["fix", "twin.lvl"])
        self.windows("fix", f"a\\{FOREIGN}.lvl", status=linux.returncode)
        self.assertEqual(path.read_bytes(), twin.read_bytes())
        self.assertEqual(path.read_bytes().count(b"\r\n"), 2)
        self.assertNotEqual(path.stat().st_ino, before)
        self.assertEqual(os.listdir(path.parent), [path.name])

    def test_a_read_only_file_is_left(self):
        path = self.put("a.lvl", RAGGED)
        path.chmod(0o444)
        self.windows("fix", "a.lvl", status=2)
        self.assertEqual(path.read_bytes(), RAGGED)


class Game(Case):
    def build(self, compiler, name, *sources):
        subprocess.run([compiler, "-O1", "-o", name, *sources, "-lm"], cwd=self.folder, check=True)

    def test_a_game_gives_the_same_run(self):
        shutil.copytree(PROJECT / "examples/games/c", self.folder, dirs_exist_ok=True)
        (self.folder / "levels/ceiling.txt").rename(self.folder / f"levels/{FOREIGN}.txt")
        self.build("cc", "headless", "headless.c", "game.c")
        self.build("x86_64-w64-mingw32-gcc", "my game.exe", "headless.c", "game.c")
        words = ["check", "--format", "json", "--runs"]
        linux = self.start([LINUX], [*words, "linux.json", "--game", "./headless"])
        windows = self.windows(*words, ".\\windows.json", "--game", '".\\my game.exe" "an argument"')
        self.assertEqual(windows.stdout, linux.stdout)
        self.assertEqual((self.folder / "windows.json").read_bytes(), (self.folder / "linux.json").read_bytes())

    def test_a_failure_is_told(self):
        self.put("a.lvl", GOOD)
        result = self.windows("check", "--game", "echo last words>&2 & exit 3", status=2)
        self.assertIn(b"exited with status 3", result.stderr)
        self.assertIn(b"last words", result.stderr)

    def build_mute_game(self):
        """Returns a test of whether it is running."""
        self.put("a.lvl", GOOD)
        self.put("mute.c", b"#include <windows.h>\nint main(void) { CreateDirectoryA(\"began\", 0); Sleep(120000); }\n")
        self.build("x86_64-w64-mingw32-gcc", f"{self.folder.name}.exe", "mute.c")
        return lambda: self.folder.name in running_programs()

    def test_a_mute_game_is_ended(self):
        is_running = self.build_mute_game()
        self.windows("check", "--game", self.folder.name, "--game-timeout", "5", status=2)
        self.assertTrue((self.folder / "began").exists())
        wait_until(lambda: not is_running())

    def test_a_game_ends_when_hoplint_is_killed(self):
        is_running = self.build_mute_game()
        words = ["wine", EXE, "check", "--game", self.folder.name, "--game-timeout", "100"]
        with subprocess.Popen(words, cwd=self.folder, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as hoplint:
            try:
                wait_until(is_running)
            finally:
                hoplint.kill()
        wait_until(lambda: not is_running())


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], "-v", *os.environ.get("HOPLINT_WINDOWS_TESTS", "").split()])
