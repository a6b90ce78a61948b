already_open: oncobench already has a window open on {host}. Close it or wait, then try again.
asked_too_often: The site says that it has been asked too often. Run again later.
attach_pair: '`attach` and `attached` go together. Give both.'
bad_address: should be an http or https address with no user name, as in https://chat.example/.
bad_name: '''{name}'' cannot name a site. Use letters, digits and hyphens, or a .yaml file''s path.'
bad_selector: 'The site file has a bad selector: {cause}'
chat_lost: The chat broke off before the conversation ended.
closed: The browser was closed. Run again to go on.
cut_short: The site stopped the answer at its limit of length.
did_not_start: '{program} did not start ({cause}).'
dropped: The answer was dropped ({fault}).
needs_extra: 'browser/ models need an extra. In oncobench''s folder, run: pip install ".[browser]"'
needs_stream: '`stream_done` and `stream_cut` go with `stream`. Add it.'
never_finished: the page never marked it as finished
no_attach: The site file has no `attach`, so it takes no images. Add it.
no_end_sign: needs `stream` or `done`, or a half answer could not be told from a whole one.
no_input_box: The page shows no input box after {seconds:g} s.
no_request: the page made no request to {stream}
no_site: There is no site called '{name}'. {fix} `oncobench teach NAME URL` adds one.
no_whole_answer: 'No whole answer came: {missing}.'
none_shown: the page shows none
not_attached: The images were not attached after {seconds:g} s.
not_found: '{program} was not found. Install one, or put its program''s path in ONCOBENCH_BROWSER.'
not_ready: The page is not ready for a message after {seconds:g} s.
nothing_learnt: The page gave no sign that its answer had ended, so nothing was saved. Write its site file yourself, with
  `done` or `stream`.
old_chat: '{url} opened on a chat that already has answers, so nothing was sent. In the site file, give the address of a
  new chat, or its button as `new_chat`.'
other_host: The chat is on another host, at {url}. Teach it with that address.
page_error: 'The page shows an error: {said}'
page_failed: The page failed ({cause}).
pause_too_short: '`pause_seconds` should be {limit} or more on someone else''s site.'
picture: '{problem} The page is in {picture}.'
prompt_not_taken: The input box did not take the whole prompt, so it was not sent. Shorten it.
reloaded: The page was loaded afresh before the answer had ended.
stopped: Stopped after {limit} tries in a row. {problem} If you are logged out, run `{login_command}`. If the site has changed,
  teach it again with `oncobench teach`.
stream_closed: The answer's stream closed before its end.
the_site: The site
too_large: The answer is larger than the limit of {megabytes} MB.
trial_failed: The trial failed, so nothing was saved. {cause}
trial_walled: The trial met a log-in or a captcha, so nothing was saved. Try again.
turns_gone: The chat's earlier turns have gone from the page.
usual_browsers: Chrome, Edge or Chromium
visit_failed: '{problem}. Check {url}, and try again.'
wall: '{url} wants a log-in or a captcha, which only you may give. Run `{login_command}`, then run the study again: it goes
  on from here.'
window_closed: The window was closed
