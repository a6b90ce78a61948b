"""The words of the site and of the paper, which go on top of the report's."""

from pathlib import Path

from oncobench.text import Phrasebook

_HERE = Path(__file__).parent
SITE, PAPER = BOOKS = Phrasebook(_HERE / "words.yaml"), Phrasebook(_HERE.with_name("paper") / "words.yaml")
