"""Finds the English on a Chinese page."""

import re
from html.parser import HTMLParser

NAMES = """
oncobench English ChatGPT Claude DeepSeek deepseek-chat Kimi OpenAI OpenRouter Anthropic Gemini Google xAI Grok Azure
Amazon Bedrock Vertex Ollama vLLM llama.cpp Z.ai Excel Word LibreOffice Windows macOS Linux Enter Space PgUp PgDn
xlsx zip http https Cohen McNemar Holm Bonferroni Wilson Durkalski Firth Kish Qu Wang Pei Fang
"""
MEDICAL = "Ki-67 Luminal pCR p53 calponin E-cadherin sn mm cm mg ms QTc kappa"
_ALLOWED = {word.casefold() for word in (NAMES + MEDICAL).split()}
_WORD = re.compile(r"\b[A-Za-z][\w.-]*\w", re.ASCII)
_NOT_WORDS = re.compile(
    r"""https?://[!-~]+ | (?<![\w/])/[\w./-]+                                   # an address or a path
    | [\w-]*\.(yaml|db|xlsx?|ods|[ct]sv|txt|md|parquet|zip|json|pdf|docx|html)\b   # a file
    | oncobench\ [a-z-]+ | --[a-z]+                                              # a command to type
    | \b(?=[a-f]*\d)[\da-f]{6,}\b                                                # a code
    | \b(y?[pc])?[TNM](\d|is)\w* | \bv\d[\d.]*                                    # a stage or a version
    | Tan\ Haosheng | Clinical\ LLM\ Benchmark\ Framework""",
    re.ASCII | re.VERBOSE,
)
_READ_OUT = (
    "placeholder",
    "title",
    "aria-label",
    "alt",
    "label",
    "data-offline",
    "data-copied",
    "data-saved",
)
_NOT_PROSE = ("script", "style", "code")


class _Shown(HTMLParser):
    """Folded and hidden parts count. A part that is marked as English, such as the English prompt, does not."""

    def __init__(self):
        super().__init__()
        self.texts, self._skipping = [], None

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.texts += [attributes.get(name) or "" for name in _READ_OUT]
        if tag in _NOT_PROSE or (tag != "html" and attributes.get("lang") == "en"):
            self._skipping = self._skipping or tag

    def handle_endtag(self, tag):
        if tag == self._skipping:
            self._skipping = None

    def handle_data(self, data):
        if not self._skipping:
            self.texts.append(data)


def english_in(html, typed=()):
    """Each English word, with the text round it. `typed` has the words that the user gave herself.

    A word in capitals, such as HER2, is an abbreviation.
    """
    parser, hers = _Shown(), {word.casefold() for word in _WORD.findall(" ".join(typed))}
    parser.feed(html)
    parser.close()
    found = {}
    for text in (_NOT_WORDS.sub("", each) for each in parser.texts):
        for word in _WORD.finditer(text):
            if (
                not word[0].isupper()
                and word[0].casefold() not in _ALLOWED
                and word[0].casefold() not in hers
            ):
                found.setdefault(word[0], text[max(word.start() - 30, 0) : word.end() + 30].strip())
    return found
