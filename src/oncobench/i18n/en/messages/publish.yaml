# Exports, patient pages and the published site.
no_results: There are no results yet. Run the study, or import answers or scores.
not_removed: "{path}: is out of date, and cannot be removed ({cause}). Close it."
no_cohort: This study has no `cohort`, so it has no patients. Leave out --patients.
no_cohort/plain: This study has no cohort, so it has no patients.
patient_limit: The number of patients to show should be 1 or more, not {limit}.
nothing: There is nothing to publish yet. Run the study, or import answers or scores.
in_the_way: "{path}: was not written by `oncobench publish`, and is in the way. Move it."
in_the_way/plain: "{path}: was not written by oncobench, and is in the way. Move it."
link_outside: "{path}: is a link to a place outside the site. Remove the link."
no_font: The Chinese PDF and PNG files were left out, because this machine has no Chinese font.
  Install one, such as Noto Sans CJK SC, and publish again.
no_pdf: The site has no PDF. {problem} Or print the first page of report.html.
needs_browser: 'It needs the browser extra. In oncobench''s folder, run: pip install ".[browser]"'
not_printed: "{program} could not print ({cause})."

# What the identifier check found.
refused: "Nothing was published. The check found:"
listed: "  {finding}"
take_out: Take each one out, or add --mask to publish with them blacked out.
take_out/plain: Take each one out, or tick “Black out what the check finds” and make the site again.
blacked_out: "Blacked out: {finding}"
finding: "{place}, line {line}, column {column}: {kind}"
in_case: case {name}
in_model: model {name}
in_number: run {name}
in_question: question {name}
in_id: "{name}"
answer: answer
kind_key: key
kind_server_address: server_address
kind_server_address/plain: a server's address
kind_local_path: local_path
kind_local_path/plain: a path on this computer
