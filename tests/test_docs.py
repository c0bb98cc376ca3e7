"""The manual's examples are run.

In a `console` block each `$ casino` line is followed by what it prints, with `...` for lines left
out. A `pycon` block is a doctest. The `casino` lines of an `sh` block are checked up to the point
where they would need a terminal.
"""

import doctest
import re
import shlex
from contextlib import suppress
from pathlib import Path

import click
import pytest

from casino_tui import core
from casino_tui.app.main import casino as casino_command
from casino_tui.app.main import main

PROJECT = Path(__file__).parent.parent
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]


def every_command(command, *path):
    """By the words that follow `casino`."""
    found, context = {" ".join(path): command}, click.Context(command)
    for name in command.list_commands(context) if isinstance(command, click.Group) else ():
        found |= every_command(command.get_command(context, name), *path, name)
    return found


def blocks(language):
    fenced = re.compile(rf"^```{language}\n(.*?)^```", re.DOTALL | re.MULTILINE)
    return [block for page in PAGES for block in fenced.findall(page.read_text("utf-8"))]


def lines(text):
    return "".join(line.rstrip() + "\n" for line in text.strip("\n").splitlines())


SESSIONS = dict(
    example.split("\n", 1)
    for block in blocks("console")
    for example in block.split("$ casino ")[1:]
)
COMMANDS = re.findall(r"^casino\b([^>\n]*)", "".join(blocks("sh")), re.MULTILINE)


@pytest.mark.parametrize("command", SESSIONS)
def test_a_command_prints_what_is_shown(casino, command):
    parts = re.split(r"^\.\.\.\n", lines(SESSIONS[command]), flags=re.MULTILINE)
    printed = lines(casino(*shlex.split(command)))
    assert re.fullmatch(r"(.*\n)*?".join(map(re.escape, parts)), printed), printed


@pytest.mark.parametrize("command", COMMANDS)
def test_a_suggested_command_is_accepted(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("corner-bar.toml").write_text(blocks("toml")[0], "utf-8")
    with suppress(SystemExit):
        main(shlex.split(command, comments=True))
    assert re.fullmatch(r"|.*need a terminal.*\n|The history is in.*\n", capsys.readouterr().err)


def test_the_library_examples():
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks("pycon")), {}, "docs", "", 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted
    assert not result.failed


def test_the_library_page_lists_all_that_is_offered():
    page = (PROJECT / "docs" / "library.md").read_text("utf-8")
    assert set(re.findall(r"^\| `(\w+)[`(]", page, re.MULTILINE)) >= set(core.__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_module_that_is_named_exists(page):
    folders = ("casino_tui", "tests", "benchmarks")
    files = [path.as_posix() for folder in folders for path in (PROJECT / folder).rglob("*.py")]
    for name in re.findall(r"`([\w/]+\.py)`", page.read_text("utf-8")):
        assert any(file.endswith(f"/{name}") for file in files), name


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_heading_finds_it(page):
    for target, anchor in re.findall(r"\]\(([\w./-]*)#([\w-]+)\)", page.read_text("utf-8")):
        text = (page.parent / target if target else page).read_text("utf-8")
        headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
        assert anchor in [
            re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings
        ]


def test_the_reference_has_every_flag():
    listed = re.findall(r"--[\w-]+", (PROJECT / "docs" / "commands.md").read_text("utf-8"))
    for command in every_command(casino_command).values():
        for flag in (each for each in command.params if isinstance(each, click.Option)):
            assert {*flag.opts, *flag.secondary_opts} & {*listed}, flag.opts
