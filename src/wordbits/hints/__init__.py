"""Help with one position: the best guesses, a guess's patterns, the words left, and the board."""

from wordbits.questions import kinds, options
from wordbits.questions.options import CLUES, HIGH_CONTRAST, JSON, PICTURE, SMALL
from wordbits.questions.record import Option, Question

LIVE_GAME = (
    *options.GAME,
    options.BOARDS,
    options.ADVERSARY,
    options.TARGET,
    CLUES,
    PICTURE,
    *options.FRIENDS_AND_ME,
    *options.ENGINE,
)
TOP = Option("top", kinds.count(100), "how many guesses to list (default: 10)", 10)
_WORD = Option("word", kinds.WORD, "the guess", "", nargs="", required=True)

QUESTIONS = (
    Question(
        "suggest",
        "rank the next guesses",
        "hints.suggest:respond",
        LIVE_GAME,
        (TOP, Option("guess", kinds.WORDS, "your own word, to be rated too", (), repeats=True)),
        (JSON, HIGH_CONTRAST),
        example="raise:02000 --guess batch",
        sample=SMALL | {"guess": "batch", "objective": "worst"},
        takes_chat=True,
    ),
    Question(
        "chat",
        "friends' grids of one puzzle, picked from a whole chat, as a short text for `friends`",
        "hints.friends:pick_grids",
        (*options.POSITION, options.ME),
        options.UPLOAD,
        sample={"lexicon": "original", "text": "Al: Wordle 5 2/6\n⬛🟩⬛⬛⬛\n🟩🟩🟩🟩🟩"},
        takes_chat=True,
    ),
    Question(
        "words",
        "list the candidates",
        "hints.words:list_words",
        (*options.POSITION, CLUES, PICTURE),
        (Option("allowed", kinds.SWITCH, "list the legal guesses", False),),
        (JSON,),
        example="raise:02000 tangy:02000",
        sample={"clues": ["crnae:02000"]},
        is_quick=True,
    ),
    Question(
        "explain",
        "show a guess's patterns",
        "hints.explain:respond",
        (*options.POSITION, CLUES, options.THREADS),
        (_WORD, Option("examples", kinds.count(), default=12)),
        (
            TOP._replace(help="how many patterns (default: 15)", default=15),
            options.PLOT,
            JSON,
            HIGH_CONTRAST,
        ),
        example="weary --prior uniform",
        sample=SMALL | {"word": "cytno"},
    ),
    Question(
        "cheatsheet",
        "the best few second words to learn for your opener",
        "hints.cheatsheet:respond",
        (
            *options.LISTS,
            options.HARD,
            *options.PRIOR,
            *options.PRIOR_DAY,
            options.LIMIT,
            options.MEMORY,
            options.THREADS,
        ),
        (
            Option("opener", kinds.WORD, "your first word", "", nargs="", required=True),
            Option("size", kinds.count(20, metavar="K"), "how many words (default: 4)", 4),
            Option("out", kinds.FILE, "write the sheet as one page to print, in HTML"),
            Option("printable", kinds.SWITCH, default=False),
        ),
        (
            Option("detail", kinds.SWITCH, "list the word for every pattern", False),
            JSON,
            HIGH_CONTRAST,
        ),
        example="slate --size 5 --out sheet.html",
        sample={"lexicon": "original", "opener": "slate", "size": 2},
        prior="answers",
    ),
    Question(
        "read",
        "show what a screenshot or a pasted result says",
        "hints.read:respond",
        (*options.LISTS, options.BOARDS, *options.IMAGE, options.SHARE._replace(help="")),
        (Option("source", kinds.FILE_OR_INPUT, "a picture or a text; - is the input", nargs=""),),
        (
            Option("reveal", kinds.SWITCH, "show words behind spoiler marks", False),
            JSON,
            HIGH_CONTRAST,
        ),
        example="screenshot.png",
        sample={"share": "Wordle 5 1/6\n🟩🟩🟩🟩🟩"},
        most_bytes=45 << 20,  # a picture of 32 MB, in base64
    ),
    Question(
        "setup",
        "the lexicon, keyboard and prior that some settings give",
        "hints.setup:respond",
        (*options.GAME, options.ADVERSARY, options.TARGET, options.OBJECTIVE),
        (HIGH_CONTRAST,),
        sample={},
        is_quick=True,
    ),
    Question(
        "spell",
        "whether a word is allowed, and what a typo may have been meant for",
        "hints.words:spell",
        (*options.LISTS, *options.MODE),
        (_WORD, Option("earlier", kinds.texts("", longest=800), default=())),
        sample={"word": "crnae"},
        is_quick=True,
    ),
    Question(
        "known",
        "the letters that each board's clues have made certain",
        "hints.words:known",
        options.LISTS,
        (Option("board_clues", kinds.texts("", 32, 4000), default=()),),
        sample={"board_clues": ["speed:00210"]},
        is_quick=True,
    ),
)
