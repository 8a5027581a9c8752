"""A letter's code: its format, how it is found in a paste, and what is refused."""

from collections import Counter
from random import Random
from textwrap import fill, indent
from urllib.parse import quote

import pytest
from msgspec.structs import replace

from game.engine.chance import draw
from game.engine.codes.letters import Terms, letter_in, sealed_letter, to_letter_code
from game.engine.codes.pasted import held_in
from game.engine.codes.symbols import SYMBOLS, CodeError, CodeFault
from game.engine.game import Check
from game.engine.moves import Fire
from game.engine.setup import Variant
from game.engine.shapes.square import Grid
from game.storage.settings import MAX_NAME
from game.text import catalogues
from game.text.letters import message
from tests.helpers.cases import FAIR
from tests.helpers.letters import a_wrong_check, first_letter, reply_to

FIRST = first_letter(FAIR)
REPLY = reply_to(FIRST, moves=[*map(Fire, (3, 9, 21)), *a_wrong_check(FAIR), Fire(30)])


def fault_in(paste):
    with pytest.raises(CodeError) as caught:
        held_in(paste)
    return caught.value.fault


def test_the_format_is_a_promise():
    assert to_letter_code(FIRST) == "F20B-07CE-TQ60-0000-0SAE-JNEG-QWK2-PM3M-EV0H-J357-ZBA7"
    code = "F20G-2KQT-4VP1-0000-04YC-AF5E-5KNZ-ANJX-40MR-DV51-N2ZC-A280-HGZF-910H-J35N-PYWB"
    assert letter_in(code) == REPLY
    assert (REPLY.hunt.score, REPLY.hunt.is_solved) == (9, True)


def test_an_ordinary_turn_fits_in_280_characters_in_each_language_and_with_a_long_name():
    moves = *map(Fire, Grid().ports[::3]), *a_wrong_check(FAIR)
    for language in catalogues.codes():
        catalogues.speak([language])
        for name in ("Wilhelmina Mumms", "李" * MAX_NAME):
            text = message(reply_to(FIRST, name, moves=moves))
            assert len(text) <= 280 and len(text.splitlines()) == 2 and name in text


def test_a_code_s_length_does_not_show_an_unknown_count():
    terms = Terms(Variant(Grid(), range(3, 7)))
    molecules = (draw(Grid(), count, Random(count)) for count in range(3, 7))
    assert len({len(to_letter_code(first_letter(each, terms=terms))) for each in molecules}) == 1


def wrapped(text, chance):
    return fill(text, chance.randint(9, 76), break_on_hyphens=chance.random() < 0.5)


MANGLINGS = (
    wrapped,
    lambda text, chance: indent(wrapped(text, chance), "> " * chance.randint(1, 3)),
    lambda text, chance: indent(wrapped(text, chance), "&gt; ").replace("\n", "<br>\n"),
    lambda text, _: "\n".join(f"**{line}**" for line in text.splitlines()),
    lambda text, _: f"_{text}_".replace("-", "\\-"),
    lambda text, _: f"https://chat.example/send?text={quote(text)}&from=12",
    lambda text, _: text.lower().replace("-", "\u2011").replace("\n", "\r\n"),
    lambda text, _: "\u200b".join(text),
    lambda text, _: f"[31.12.26, 18:04] Ben: Schau mal! 😀 {text}\nGesendet von meinem Telefon",
    lambda text, _: f"{text}\n\nOn Monday, Ana wrote:\n{indent(message(FIRST), '> ')}",
)


@pytest.mark.parametrize("seed", range(60))
def test_a_message_is_read_however_it_arrives(seed):
    chance = Random(seed)
    catalogues.speak([chance.choice(catalogues.codes())])
    first, second = sorted(chance.sample(range(len(MANGLINGS)), 2), key=lambda nth: nth == 5)
    text = MANGLINGS[first](message(REPLY), chance)
    text = text if {first, second} & {2, 7} else MANGLINGS[second](text, chance)
    mailbag = held_in(text)
    assert (
        REPLY in mailbag.letters
        and all(each in (FIRST, REPLY) for each in mailbag.letters)
        and not mailbag.faults
    )


def test_any_changed_symbol_and_any_cut_is_called_damage():
    line, code = message(REPLY).splitlines()
    for nth, symbol in enumerate(code):
        if nth > 1 and symbol != "-":
            changed = code[:nth] + ("7" if symbol != "7" else "8") + code[nth + 1 :]
            assert fault_in(f"{line}\n{changed}") is CodeFault.LETTER_DAMAGED
        if nth > 5:
            assert fault_in(f"{line}\n{code[:nth]}…") is CodeFault.LETTER_DAMAGED


def test_a_damaged_letter_among_whole_ones_is_counted_but_a_shortened_copy_is_not():
    other = to_letter_code(reply_to(FIRST, sender=5))
    assert len(held_in(f"{message(REPLY)}\n{other[:-9]}").faults) == 1
    assert not held_in(f"{message(REPLY)}\n{to_letter_code(REPLY)[:-9]}…").faults


def test_a_later_version_is_told_from_damage():
    assert fault_in(sealed_letter(0, "ABCD" * 5, version="F3")) is CodeFault.LETTER_NEWER


@pytest.mark.parametrize(
    "change",
    [
        lambda game: replace(game, results=(game.rays[0], *game.results)),
        lambda game: replace(game, results=(game.checks[0], *game.results)),
        lambda game: replace(game, results=(*game.results, FAIR.fire(1))),
        lambda game: replace(game, results=game.results[:-1]),
        lambda game: replace(game, results=(Check(frozenset({(0, 0)}), 0), *game.results)),
        lambda game: replace(game, hints=1),
    ],
    ids=["a port twice", "a check twice", "past the end", "unfinished", "too few marbles", "hints"],
)
def test_a_hunt_that_breaks_the_rules_is_refused(change):
    assert fault_in(message(replace(REPLY, hunt=change(REPLY.hunt)))) is CodeFault.FOUL_HUNT


def test_a_score_is_worked_out_and_not_sent():
    boast = replace(REPLY, hunt=replace(REPLY.hunt, penalty=0))
    assert letter_in(to_letter_code(boast)).hunt.score == 9


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("{name} %s", "{name} %s"),
        ("B882-1FJZ-G3WX", "B882-1FJZ-G3WX"),
        ("F2AB-CDEF-GHJK-M", "F2AB-CDEF-GHJK-M"),
        ("a\nb\0\ud800c", "a b c"),
        ("👩‍🔬 مرحبا", "👩‍🔬 مرحبا"),
    ],
)
def test_a_name_is_only_text(name, read):
    mailbag = held_in(message(first_letter(FAIR, name)))
    assert ([each.name for each in mailbag.letters], mailbag.faults) == ([read], ())


def test_a_paste_takes_a_hundred_replies_and_fifty_thousand_characters():
    chat = [message(reply_to(FIRST, sender=100 + nth)) for nth in range(101)]
    assert len(held_in("\n".join([message(FIRST), *chat[:100]]).ljust(50_000)).letters) == 101
    assert fault_in("\n".join(chat)) is CodeFault.TOO_MANY_LETTERS
    assert fault_in(chat[0].ljust(50_001)) is CodeFault.HUGE


def test_the_reader_survives_any_body_under_good_check_digits():
    chance, fates = Random(1), Counter()
    body = to_letter_code(REPLY).replace("-", "")[12:]
    for _ in range(3000):
        symbols = list(body[: chance.choice([len(body)] * 8 + [4, 40])])
        for _ in range(chance.choice((1, 1, 2, 30))):
            symbols[chance.randrange(len(symbols))] = chance.choice(SYMBOLS)
        try:
            letter = letter_in(sealed_letter(chance.choice((1, 1, 1, 0, 2, 31)), "".join(symbols)))
        except CodeError as error:
            fates[error.fault] += 1
        else:
            fates[None] += 1
            assert letter_in(to_letter_code(letter)) == letter
    assert set(fates) == {None, CodeFault.LETTER_SENSELESS, CodeFault.FOUL_HUNT}
