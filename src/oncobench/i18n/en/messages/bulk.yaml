damaged: '{name}: is damaged, cut short or locked with a password, so nothing was imported. Download the export again.'
no_chats: '{name}: holds no chats of ChatGPT, Claude or DeepSeek in a known form. Give the export''s zip, or the conversations.json in it. If Claude sent a list of links, follow the one for conversations.'
no_answers: '{name}: holds no answer to this study''s prompts, so nothing was imported.'
mixed: '{name}: holds many answers, and other files hold one each. Import the two kinds apart.'
no_model: Give the model a name with --model.
no_model/plain: Give the model a name.
one_answer_option: --run, --time, --seconds, --screenshot and --continued are for files of one answer. Leave them out for an export or a table.
unkept: '{name}: could not be opened. Give it a shorter, plainer name, and check the free space.'
run_twice: Two rows are run {run} of {model} on {case}, so nothing was imported. Renumber one, or leave the run numbers blank.
no_answer_column: '{name}: is a table with no column headed “answer”. Give each answer a row, under the headings case and answer.'
not_json: '{name}, line {line}: is not valid JSON, so nothing was imported.'
not_flat: it needs the field “answer”, and each field must be plain text or a number.
unknown_case: “{cell}” is not the id or the title of one of this study's cases.
which_case: it does not say which case was asked. Add a column “case”, or give --case.
which_case/plain: it does not say which case was asked. Add a column “case”, or choose the case.
unknown_prompt: its prompt is neither the name nor the exact words of one of the case's prompts.
which_prompt: its prompt is another case's, or fits several. Check the case, and give the prompt by its name.
needs_first_reply: this case has a second message. Put the reply to it under “answer”, and the one before under “first reply”.
one_message: it has a first reply, but this prompt has no second message.
bad_language: the language “{cell}” is not known. Write English or Chinese.
bad_web_search: web search should be yes or no, not “{cell}”.
bad_time: the time “{cell}” cannot be read. Write it as 2026-05-31 14:30.
searched: web search
not_searched: no web search
stored: 'New answers: {new:,}. Stored before: {before:,}.'
runs: '{model} on {case}: run {runs}'
stored_as: 'Those stored before are under the name {models}.'
kept_apart: The answers differ in version or web search. Only like answers are pooled, so each kind has its own name.
unfinished: 'Unfinished, so stored but not scored: {n:,}.'
repeated: 'Word for word the same as another run: {n:,}. Withdraw any that is a second copy.'
foreign: 'In a language that only a judge or a clinician can score: {n:,}.'
scored: 'Runs whose earlier score now counts for the answer: {n:,}.'
unscored: 'Replaced runs whose score no longer counts: {n:,}.'
left_out_unrelated: 'Other chats, of which nothing is kept: {n:,}.'
left_out_reworded: 'Left out, since the prompt is only partly the same as a case''s: {n:,}. Send the prompt unchanged.'
left_out_not_first: 'Left out, since the prompt was not the chat''s first message: {n:,}. Open a new chat for each run.'
left_out_no_second_message: 'Left out, since the case''s second message did not follow: {n:,}.'
left_out_two_cases: 'Left out, since two cases have this prompt: {n:,}. Name the case, and import again.'
left_out_with_file: 'Left out, since a file was sent with the prompt: {n:,}.'
left_out_no_file: 'Left out, since no guideline file was sent with the prompt: {n:,}.'
left_out_steered: 'Left out, since the model was told how to change its answer: {n:,}.'
left_out_in_document: 'Left out, since the model wrote in a separate document: {n:,}. Paste those answers by hand.'
left_out_unanswered: 'Left out, since there is no answer: {n:,}.'
left_out_withdrawn: 'Left out, since you withdrew them before: {n:,}.'
left_out_unknown_form: 'Chats in a form that could not be read: {n:,}.'
left_out_regenerated: 'Left out, since the chat shows a regenerated answer in their place: {n:,}. Dropping poor answers flatters a model. To count them, import again with --regenerated.'
left_out_regenerated/plain: 'Left out, since the chat shows a regenerated answer in their place: {n:,}. Dropping poor answers flatters a model. To count them, tick the box and import again.'
too_large: '{name}: its chats unpack to more than the limit of {megabytes:,} MB. Unpack it, and import the conversations files in it.'
entry_too_large: '{name}: one chat is larger than the limit of {megabytes} MB, so nothing was imported.'
which_question: Choose the case and prompt that these answers were given to.
