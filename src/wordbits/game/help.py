"""The levels of help that a player can have before a guess. Level 0 is none."""

WORDS_COUNTED, LETTER_GIVEN, WORD_GIVEN = 1, 2, 3
