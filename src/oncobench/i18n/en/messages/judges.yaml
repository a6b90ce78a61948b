stopped: The judge's reply was {state}.
stopped/plain: The judge's reply was not complete.
gave_up: The judge gave {tries} unusable replies. In the last, {fault}
no_words: there were no words.
one_object: it must hold one JSON object, and holds {count}.
off_schema: 'it does not follow the schema ({where}: {cause}).'
off_schema/plain: a part of it is missing, or is not in the form that was asked for.
the_reply: the reply
each_once: it must give {names} exactly once each.
each_once/plain: it leaves out a point, or gives one twice.
extra_entries: it has entries that are not in the key.
not_in_answer: the quotes for {names} are not in the answer.
not_in_answer/plain: it quotes words that are not in the answer.
not_in_dialogue: the quotes for {names} are not in the answers.
not_in_dialogue/plain: it quotes words that are not in the answers.
no_stances: it has no list of "stances".
no_stances/plain: it does not say what the answer advises.
unchecked: the entries for {names} are missing, are not as described, or have a quote that is not in the answer or does not hold the dose.
unchecked/plain: an entry is missing, or does not match the answer's words.
no_block: it has no block that begins with the answer's code.
batch_size: The size of a paste, and its number of answers, must be 1 or more.
the_case: The case
the_answer: The answer
identifier: '{what} seems to hold an identifier ({places}), so it cannot go to a web chat. Take it out.'
a_run: run {number} of {model} on '{case}'
a_consultation: a reply of {model} in a consultation
not_for_records: The reader {name} is a web chat, or is not approved for patient data, so the cohort's plans are read offline.
a_dialogue: a dialogue on '{question}'
needed_for_criteria: The offline rules cannot grade these criteria. Name a `judge`, or score them yourself.
empty_paste: The reply is empty. Paste the whole of what the chat wrote.
empty_paste/plain: Nothing was pasted.
unusable_paste: 'The reply cannot be used: {fault}'
unusable_paste/plain: 'The chat''s reply is not a usable grade. Ask it to correct itself. The fault: {fault}'
not_a_chat_judge: '''{judge}'' is not a chat judge of this study. Add `judge: chat/NAME`.'
replaced: This answer is not up for judging; it may have been replaced. Go to the next.
replaced/plain: This answer has been replaced or removed. Go on to the next.
