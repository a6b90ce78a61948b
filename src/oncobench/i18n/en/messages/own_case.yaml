not_understood: “{text}” is not understood, or is out of range. Type {example}, or leave it blank.
like_length: a size such as 2.3cm or 23mm
like_share: a percentage such as 80, 20-30 or <1
like_nodes: a count such as 2, or 1/3
like_age: an age such as 45
like_number: one number
which_unit: Is {text} in cm or mm? Type the unit after it.
spans_cut_off: '{text} lies on both sides of {cut}%, where the advice may change. Type one figure, or leave it blank.'
contradicts: This contradicts another marked fact. Correct one of them.
needed: The facts settle no main decision yet. This one would help.
report_too_long: The text has over {most:,} characters. Paste only this patient's report.
no_report: Paste the text, or let the record be written from the facts.
identifiers_left: The text still has {n} marked {n:identifier|identifiers}. Press “Remove what is marked”.
added_facts: 'Added or corrected by her doctor. Where the text above differs, this holds:'
about: '{about}: {words}'
dimension: Your own items
needs_points: An item needs more than 0 points.
needs_words: This cannot be blank.
total: The points add up to {total:g}. Change some, or press “Scale to 100”.
prompt_asks_nothing: A prompt asks only about items that you are removing. Keep one of them.
rewards_harm: The same advice would earn points and be a harm. Change the key or the harm.
opposite_keys: This contradicts another marked point, so no answer could get both right. Change or remove one.
no_slot: The prompt has no {slot}, so the model would not be told of the patient. Type {slot} where her record should go.
not_drafted: This case was not drafted from a form of facts. Edit its record and its key instead.
changed_elsewhere: The case has been changed since this page was opened. Copy what you typed, and reload the page.
nothing_to_undo: This case has no edit to undo.
new_identifiers: 'This may identify her: {words}. Delete it, and save again.'
not_saved: Nothing is saved yet.
sets_answers_aside: '{n:,} {n:answer was|answers were} given to the old record or prompt, and would leave the ranking.'
may_keep: If she and the question are the same, and only the wording changed, you may keep them.
cannot_keep: They cannot be kept, since a fact or a figure has changed, or the new wording has answers of its own. Undoing the edit brings them back.
sets_scores_aside: Clinicians' scores of {n:,} {n:answer|answers} were given under the old key or points. Those for the changed items would be set aside, until the edit is undone.
sets_grades_aside: A judge has graded {n:,} {n:answer|answers} by the old key or record, and would have to grade again.
has_an_item: The key already has an item on this. Open that item to change it.
