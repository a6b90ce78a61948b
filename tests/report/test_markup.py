import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oncobench.report.cases.marked_answer import Mark, render_answer


def marked(html, label):
    found = re.findall(r'<mark [^>]*?title="([^"]*)"[^>]*>([^<]*)</mark>', html)
    return "".join(unescape(text) for title, text in found if label in title.split("\n"))


def shown(html):
    return unescape(re.sub(r"<[^>]*>", "", html))


def mark(text, quote, label="a", kind="earned"):
    start = text.rindex(quote)
    return Mark(start, start + len(quote), kind, label)


@pytest.mark.parametrize(
    ("text", "quote", "words", "structure"),
    [
        ("# No\n\nNo", "No", "No", "<h6>No</h6>"),
        ("## Stage T1a", "## Stage T1a", "Stage T1a", "<h6>"),
        ("1. 1", "1", "1", '<li value="1"><mark'),
        ("Give **no** radiotherapy", "no** radio", "no radio", "<strong>"),
        ("**结论：**不需要放疗", "结论：**不需要", "结论：不需要", "<strong>"),
        ("|a|b|\n|-|-|\n|RT|No|\n|CT|No|", "CT|No", "CTNo", "<td>No</td>"),
        ("|a|b|\n|-|-|\n|x\\|y|No|", "x\\|y", "x|y", "<table>"),
        ("> one\r\n> two", "two", "two", "<blockquote>"),
        ("😀 &amp; <5 mm \\* `a<b`", "<5 mm", "<5 mm", "&amp;amp;"),
        ("```text\nNo RT\n```", "No RT", "No RT", "<pre>"),
        ("|a|\n|-|\n|RT|never|", "never", "never", 'class="typed"'),
        ("不需要-\n3\n。", "不需要", "不需要", "- 3 。"),
    ],
)
def test_a_mark_lands_on_its_words_and_leaves_the_layout_alone(text, quote, words, structure):
    html = render_answer(text, [mark(text, quote)])
    assert marked(html, "a") == words
    assert structure in html


def test_overlapping_marks_each_keep_their_words_and_a_harm_shows_on_top():
    text = "one two three"
    html = render_answer(text, [mark(text, "one two"), mark(text, "two three", "b", "harm")])
    assert (marked(html, "a"), marked(html, "b")) == ("one two", "two three")
    assert re.findall(r'class="(\w+)"', html) == ["earned", "harm", "harm"]


def test_links_images_and_html_stay_as_typed():
    text = '<img src=x> [a](javascript:b) ![c](d.png) <http://e.example>\n\n[f]: g "h"'
    html = render_answer(text)
    assert shown(html).split() == text.split()
    assert set(re.findall(r"<(\w+)", html)) == {"p"}


SYNTAX = ["\n", "\n\n", "\r\n", " ", "    ", "\t", "# ", "- ", "> ", "*", "**", "_", "`", "```", "|", "\\"]
SYNTAX += ["\n|-|-|\n", "---", "<", "&", "\0", "\u3000", "[", "]"]


@settings(max_examples=400)
@given(st.lists(st.sampled_from([*SYNTAX, "a", "a", "ab", "放疗"]), max_size=30).map("".join), st.data())
def test_no_word_is_lost_and_exactly_the_quoted_letters_are_marked(text, data):
    spans = [sorted(data.draw(st.tuples(*[st.integers(0, len(text))] * 2))) for _ in range(2)]
    html = render_answer(text, [Mark(*span, "earned", str(label)) for label, span in enumerate(spans)])
    letters = []
    for title, words in re.findall(r'(?:<mark [^>]*?title="([^"]*)">|<[^>]*>|^)([^<]*)', html):
        letters += [(letter, set(title.split())) for letter in unescape(words) if letter.isalpha()]
    assert letters == [
        (letter, {str(label) for label, (start, end) in enumerate(spans) if start <= place < end})
        for place, letter in enumerate(text)
        if letter.isalpha()
    ]
