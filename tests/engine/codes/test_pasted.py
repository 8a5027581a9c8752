"""A message gives the code that it holds, and is refused with the true reason if it holds none."""

import re
from random import Random

import pygame
import pytest

from game.engine import Grid
from game.engine.codes.pasted import code_in, held_in
from game.engine.codes.symbols import CodeError, CodeFault
from game.flags import parse
from game.text import codes
from tests.helpers.cases import load

CODE = "B882-1FJZ-G3WX"
PASTES = [(each["text"], each["holds"]) for each in load("pastes.json")]


@pytest.mark.parametrize(("text", "code"), PASTES)
def test_in_the_field_and_through_the_flag(launch, capsys, text, code):
    player = launch()
    player.paste(text)
    player.keys("return")
    if code is None:
        assert player.scene_name == "EnterCode"
        reason = player.scene.field.error
        assert reason in player.screen and re.search("no code in that|is cut off", reason)
        with pytest.raises(SystemExit):
            parse(["--code", text])
        assert reason in capsys.readouterr().err
        return
    for way in ("field", "flag"):
        if way == "flag":
            player = launch("--code", text)
        assert player.game.setup.molecule == getattr(held_in(code), "molecule", held_in(code))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (f"**{CODE}**", CODE),
        (f"`{CODE}` and again {CODE.lower()}", CODE),
        ("> B882-\n> 1FJZ-G3WX", CODE),
        ("B882-1F\r\nJZ-G3WX back soon", CODE),
        (f"试试{CODE}吧", CODE),
        (f"Baba beat B884 easily: {CODE}", CODE),
        (f"Run 5 was fun. {CODE}", CODE),
        ("P662-2A94-\n7END-1ZF3?", "P662-2A94-7END-1ZF3"),
    ],
)
def test_a_code_is_found_by_its_form(text, code):
    assert code_in(text) == code


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{CODE} P662-2A94-7END-1ZF3", CodeFault.SEVERAL_CODES),
        ("RUN-4200", CodeFault.CLASSIC_RUN),
        (" run–4200 ", CodeFault.CLASSIC_RUN),
        ("Black Box · Run · Box 2 · 500 points\nSeed: RUN\\-7", CodeFault.CLASSIC_RUN),
        ("run 3", CodeFault.NO_CODE),
        ("Best run-3 wins, and my best run: 12500 points", CodeFault.NO_CODE),
        ("nice run 10/10", CodeFault.NO_CODE),
        ("be back in a bit, please run off", CodeFault.NO_CODE),
    ],
)
def test_nothing_is_guessed(text, cause):
    with pytest.raises(CodeError) as refusal:
        code_in(text)
    assert refusal.value.fault is cause


def test_any_scraps_of_codes_give_a_code_or_a_reason():
    starts = "RUN", "RUN-", "B882", "P662", "X884", "NB40", "NP", "R2", "w8h8m5M5:", "w5h4m6M3", ""
    scraps = (*starts, CODE, "1FJZ", "407", "6", "0", "A", "O", "Х", "٣", "⑳", "李", *"-,. \n/:%#_")
    chance, reasons = Random(1), set()
    for _ in range(10_000):
        text = chance.choice(starts) + "".join(chance.choices(scraps, k=chance.randrange(7)))
        try:
            held = held_in(text)
        except CodeError as error:
            assert codes.fault(error)
            reasons.add(error.fault)
        else:
            assert held_in(code_in(text)) == held
    assert {CodeFault.CLASSIC_RUN, CodeFault.MISTYPED, CodeFault.ID_MISTYPED} <= reasons


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Código: _B882-1FJZ-G3W2_ suerte", "a character is wrong"),
        ("Código: B882 1FJZ G3W2 mucha suerte", "a character is wrong"),
        ("look: B882-1FJZ—good luck", "it has 8 characters, and needs 12"),
        ("hello there " * 50, "There is no code in that text."),
    ],
)
def test_the_field_gives_the_true_reason(launch, text, reason):
    player = launch()
    player.paste(text)
    assert reason in player.screen


def test_the_field_says_what_its_code_holds(launch):
    player = launch()
    player.paste(CODE)
    assert "Play 8×8 · 2 atoms" in player.screen


def save_file(game="Black Box", moves=0, **values):
    """A file as Simon Tatham's games write it: on each line a name, a length and a value."""
    lines = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", game),
        ("PARAMS", "w8h8m5M5"),  # which is for the next game, and not this one
        ("CPARAMS", "w5h5m3M3"),
        ("SEED", "587041989518849"),
        ("DESC", "c0f28eaee8c3033a"),
        ("NSTATES", str(moves + 1)),
        ("STATEPOS", "1"),
        *[("MOVE", "T2,3")] * moves,
    ]
    return "".join(f"{name:8}:{len(value)}:{value}\n" for name, value in lines)


SAVED = held_in("w5h5m3M3:c0f28eaee8c3033a")


@pytest.mark.parametrize(
    "text",
    [
        save_file(),
        save_file(moves=400),
        save_file().replace("\n", "\r\n"),
        " ".join(save_file().split("\n")),
    ],
    ids=["plain", "long", "from Windows", "on one line"],
)
@pytest.mark.parametrize("way", ["paste", "flag", "drop"])
def test_a_save_file_of_tatham_s_opens_its_game(launch, tmp_path, text, way):
    player = launch("--code", text) if way == "flag" else launch()
    if way == "paste":
        player.paste(text)
        player.keys("return")
    if way == "drop":
        (tmp_path / "s0.sav").write_bytes(text.encode())
        player.post(pygame.DROPFILE, file=str(tmp_path / "s0.sav"))
        player.post(pygame.DROPCOMPLETE)
        player.frame()
    assert player.game.setup.molecule == SAVED and SAVED.grid == Grid(5, 5)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (save_file("Mines"), "another of Simon Tatham’s puzzles"),
        (save_file().partition("DESC")[0], "cut off before its atoms"),
        ("w8h8m5M5", "only a size, and no atoms"),
        ("w3h8m2M2:0123456789ab", "3 wide and 8 high"),
    ],
)
def test_what_is_wrong_with_a_game_of_tatham_s(launch, text, reason):
    player = launch()
    player.paste(text)
    assert reason in player.screen


def test_a_drop_without_a_code_leaves_the_game_alone_and_says_why(launch):
    player = launch("--atoms", "3")
    player.fire(1)
    player.post(pygame.DROPTEXT, text="a shopping list")
    player.post(pygame.DROPCOMPLETE)
    player.frame()
    assert player.game.score == 1 and "There is no code in that text." in player.screen
