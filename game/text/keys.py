"""What is printed on the keys, and the names of the commands that many screens share."""

from game.text.language import Phrase

HOME = Phrase("Home", "a key")
END = Phrase("End", "a key")
PAGE_UP = Phrase("PgUp", "a key")
PAGE_DOWN = Phrase("PgDn", "a key")
DELETE = Phrase("Del", "a key")
BACKSPACE = Phrase("Backspace", "a key")
TAB = Phrase("Tab", "a key")
ENTER = Phrase("Enter", "a key")
SPACE = Phrase("Space", "a key")
ESCAPE = Phrase("Esc", "a key")
WITH_CONTROL = Phrase("Ctrl+{key}", "a key")
WITH_COMMAND = Phrase("Cmd+{key}", "a key")

TIP_WITH_KEY = Phrase("{tip} ({key})")
KEY_ALONE = Phrase("Key: {key}")

GO_AHEAD = Phrase("Go ahead", "what Enter does")
ONWARDS = Phrase("Go on to the next")
CONFIRM = Phrase("Yes", "the answer to a question")
PAGE_BACK = Phrase("A page back")
PAGE_ON = Phrase("A page on")
TYPE_A_LETTER = Phrase("Type a letter")
DONE_TYPING = Phrase("Done", "with typing")
TAP_AGAIN = Phrase("Tap it again to fire.")
