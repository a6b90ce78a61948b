too_large: The answer is larger than the limit of 2 MB. Paste one answer alone.
too_large/plain: The text is over 2 MB. Paste one answer alone.
scored: Run {run} has a score already, which would count for this answer.
scored/plain: Run {run} has a score already. Tick the box above if this is the answer that was scored. If not, copy your text and start a new run.
repeated: This is word for word the answer of run {run}.
repeated/plain: This is word for word the answer of run {run}. Copy the new answer, or tick the box.
repeated_elsewhere: This is word for word run {run} of {model}, on “{case}”.
repeated_elsewhere/plain: This is word for word run {run} of {model}, on “{case}”. Copy the new answer, or tick the box.
prompt_changed: The case has been changed since this page was opened, so this answer was not saved. Undo that edit, or reload the page and ask with the new prompt.
