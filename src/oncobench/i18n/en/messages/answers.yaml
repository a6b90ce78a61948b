the_answer: The answer
is_table: '{place}: is a table, not one answer. Give each answer a file or a paste of its own.'
is_json: '{place}: is a JSON list or log of answers, not one answer. Give each answer a file or a paste of its own.'
is_chat: '{place}: is a chat export or a whole conversation, not one answer. Copy the model''s answer alone.'
is_runs: '{place}: seems to hold several answers. Give each answer a file or a paste of its own. If it is one, take out the lines that divide it.'
is_archive: '{place}: is an archive, such as a chat export, not one answer. Give each answer a file or a paste of its own.'
is_document: '{place}: is a kind of document that cannot be read as an answer. Save the answer as plain text (UTF-8) or .docx.'
is_the_prompt: '{place}: is the prompt itself. Copy the chat''s answer instead.'
is_the_prompt/plain: That is the prompt itself, or holds it. Copy the chat's answer, and paste that.
holds_the_prompt: '{place}: holds the prompt, whose words would be scored too. Copy the model''s answer alone.'
holds_the_prompt/plain: That is the prompt itself, or holds it. Copy the chat's answer, and paste that.
either: '{one} or {other}'
ambiguous_model: '''{name}'' could be the model {models}. Spell it as one does.'
ambiguous_model/plain: That name could be {models}. Spell it as one of them does.
name_taken: '{place}: the name ''{name}'' belongs to imported answers or scores in this study. Give the model another `name`, such as ''{name}-api''.'
name_taken/plain: “{name}” is the name of a web chat in this study, so an API model cannot have it too. Under “API models”, add the model with another name in the report, and remove any that has this one.
the_model: The model
unfinished: Its thinking has no end, or it holds a marker that is not known. Import the final answer alone.
run_taken: '{place}: run {run} of {model} already has another answer. Give a free run number with --run, or use --replace.'
run_taken/plain: Run {run} already has another answer. Tick “Replace” if it is offered, or copy your text and start the next run.
empty: '{place}: is empty. Paste the model''s answer into it.'
empty/plain: Nothing was pasted.
run_out_of_range: The run number should be from 1 to {most:,}, not {run}.
two_files_one_run: Two of the files are named as run {run}. Rename one, or give --run.
both: '{one} and {other}'
version: version
web_search: web search
unlike_runs: The answers of {model} would differ in {condition} ({values}), and only like answers are pooled. Import these under another --model name.
unlike_runs/plain: The version or web search differs from the earlier runs, and only like runs are pooled. Correct it, or test this under another name.
no_runs: '''{model}'' has no runs in this study. {fix}'
no_runs/plain: This run is withdrawn already. Reload the page.
semicolon: '{one}; {other}'
which_runs: 'That fits {n} of {model}''s sets of runs. Name one by its case, prompt, language or series: {choices}.'
scores_alone: scores alone
set_of_runs: '{case}, {asked}, {label}'
no_reason: The reason is blank. Say why it is withdrawn.
no_reason/plain: Say why it is withdrawn.
asked_runs_count: oncobench asked {model} itself, so its answers all count. Only a rater's scores of them can be withdrawn.
no_such_run: '{model} has no run {run}, or it is withdrawn already. Check the number.'
no_such_run/plain: This run is withdrawn already. Reload the page.
no_such_score: 'Run {run} of {model} has no score by ''{rater}''. It is scored by: {raters}.'
no_such_score/plain: Run {run} has no score from that rater.
nobody: nobody
